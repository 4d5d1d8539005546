import { encodeGame } from '../../../src/store/formats/saved-game';
import { returningPlayer } from './stored';

/** A player who has come back to a position, and finds it paused. */
export async function playerAt(mode, position, options) {
  const save = encodeGame(mode, { id: 'saved', stamp: 'test.1', position });
  const player = await returningPlayer(`#/${mode.id}`, { [`game:${mode.id}`]: save }, options);
  await player.sees('Paused');
  return player;
}

/** Each racer's tiles left, by name. */
export async function tilesLeft(player) {
  const bars = await player.page.evaluate(
    'eyes.all("[role=progressbar]").map((bar) => [bar.ariaLabel, Number(bar.ariaValueNow)])',
  );
  return Object.fromEntries(
    bars.map(([label, left]) => [/^(.+), tiles left$/.exec(label)[1], left]),
  );
}

/** Keeps all that the live region has said, in `said`. For `prepare`. */
export function keepSpeech() {
  globalThis.said = [];
  const watching = setInterval(() => {
    const region = document.querySelector('app-shell')?.shadowRoot?.querySelector('[aria-live]');
    if (!region) return;
    clearInterval(watching);
    const keep = () => globalThis.said.push(region.textContent.trim());
    new MutationObserver(keep).observe(region, { childList: true });
  }, 10);
}

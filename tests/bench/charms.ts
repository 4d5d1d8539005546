import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists';
import { dealCharms } from '../../src/games/link/charms/dealer';
import { CharmsPlayer, sentRunAddress } from '../browser/support/charms';
import { anyOrder, held } from '../support/charm-boards';
import { PLAYERS, runWhere } from '../support/charm-players';
import { median, ms, percentile, ratioRow } from './figures';
import { folderWith, install, slowed } from './lab';
import { BARE_PAGE, openAtRest } from './taps';

const DEALS = 1100;
const TARGET_MS = 500;
const TAP_GAP_MS = 300;
/** It allows the most links, and opens the most. */
const DEAREST_HAND = ['encore', 'sandal', 'serpent', 'joker'].map((id) => held(id, { level: 2 }));

const timeRow = (measure, times) => ({
  measure,
  target: ms(TARGET_MS),
  result: `${ms(Math.max(...times))} (median ${ms(median(times))})`,
  isMet: Math.max(...times) <= TARGET_MS,
});

/** Random hands are weak, so most of these deals take the dealer's whole effort. */
function dealsInNode() {
  return range(DEALS).map((index) => {
    const any = anyOrder(900_000 + index);
    const order = index % 20 ? any : { ...any, hand: DEAREST_HAND };
    const began = performance.now();
    dealCharms(order);
    return performance.now() - began;
  });
}

/** Runs in the page. Notes how long after the last tap each new board's first frame ends. */
function watchBoards() {
  const { probes, eyes } = globalThis;
  const [screen] = eyes.all('charms-screen');
  probes.waits = [];
  // A press's own time stamp is set ahead, to pass the guard against stray taps.
  addEventListener('pointerup', () => (probes.tappedAt = performance.now()), true);
  new MutationObserver(async (changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (!added.some(({ localName }) => localName === 'link-board')) return;
    // The board learns its size in the first frame, and has its cells in the second.
    await probes.endOfFrame();
    probes.waits.push((await probes.endOfFrame()) - probes.tappedAt);
  }).observe(screen.shadowRoot, { subtree: true, childList: true });
}

/** A whole run at the top rank, slowed: its taps, and its waits for a board. */
export async function charms(lab) {
  const { seed, steps } = runWhere(PLAYERS.planner, ({ isWon }) => isWon, 6);
  const probe = 'probes.watchTaps()';
  const app = await lab.newPlayer({ probe });
  const player = new CharmsPlayer(app);
  await install(app);
  await app.go(sentRunAddress(seed, 6));
  await app.sees('A friend’s run');
  await app.press('Start');
  await app.cells();
  await app.page.evaluate(watchBoards);
  const ours = [];
  await slowed(app, async () => {
    for (const { move, before } of steps) {
      if (move.type !== 'link') await player.make(move, before);
      const cells = await Promise.all((move.pair ?? []).map((place) => player.cell(place)));
      await app.page.evaluate('probes.taps = []');
      for (const cell of cells) await Promise.all([app.tap(cell), sleep(TAP_GAP_MS)]);
      ours.push(...(await app.page.evaluate('probes.taps')));
    }
  });
  const waits = await app.page.evaluate('probes.waits');
  await app.page.goto('about:blank');

  const site = await lab.serve(folderWith({ 'index.html': BARE_PAGE }));
  const bare = await lab.newPlayer({ site, probe });
  const buttons = await openAtRest(bare, '');
  await slowed(bare, async () => {
    for (const place of steps.flatMap(({ move }) => move.pair ?? []))
      await Promise.all([bare.tap(buttons[place]), sleep(TAP_GAP_MS)]);
  });
  const [slow, bareSlow] = [ours, await bare.page.evaluate('probes.taps')].map((times) =>
    percentile(times, 0.95),
  );
  return [
    ratioRow('Tap to frame in Charms', slow, bareSlow, 1.5),
    timeRow('From taking a charm to the next board, slowest of a run', waits),
    timeRow(`A deal of Charms in Node, slowest of ${DEALS}`, dealsInNode()),
  ];
}

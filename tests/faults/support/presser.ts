// Presses every control that an address leads to, through its sheets, and notes the dead ones.

import { until } from '../../browser/support/player';
import { QUIET_PAGE, writeDatabase } from './database';

/** A press that shows nothing for this long is tried once more, on a fresh page. */
const PATIENCE_MS = [1500, 6000];

/**
 * For `prepare`. Play time stands still, so that only a press changes anything, and what would
 * leave the page is counted instead.
 */
export function standStill() {
  performance.now = () => 0;
  const repeat = setInterval;
  globalThis.setInterval = (action, ms) => repeat(action, ms === 1000 ? 50 : ms);
  globalThis.handedOver = 0;
  const handOver = async () => void globalThis.handedOver++;
  HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = handOver;
  navigator.share = navigator.clipboard.writeText = handOver;
}

/** All that a press could change. */
function observe() {
  const { all, text } = globalThis.eyes;
  return JSON.stringify([
    location.hash,
    text(),
    all('[aria-label]').map((each) => each.ariaLabel),
    all('[aria-pressed]').map((each) => each.ariaPressed),
    all('input, details').map((each) => each.checked ?? each.open),
    all(':is(input[type=text], textarea, h2):focus').map((each) => each.id),
    globalThis.handedOver,
  ]);
}

/** Which sheet or screen shows, once no countdown, deal or search is about to change it. */
function placeNow() {
  const { all, controls, isStill, sheetTitle, text } = globalThis.eyes;
  const isBusy =
    all('[role=status] > b, .waiting').length > 0 || /Looking for|Thinking/.test(text());
  const names = controls().map(({ name }) => name);
  const title = sheetTitle() ?? all('h1')[0]?.textContent;
  return (
    !isBusy &&
    isStill() &&
    names.length > 0 && {
      // A room is made anew for each try.
      hash: location.hash.replace(/(?<=^#\/room\/).+/, ''),
      language: document.documentElement.lang,
      isSheet: !!sheetTitle(),
      title,
      names,
    }
  );
}

/** The levels of a map, the days of a month and the rungs of a ladder are one button each. */
const kindOf = (name) => name.replace(/(?<=level|^[A-Z][a-z]{2,8}) \d+(?=,|$)/, '');
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Sheets with the same buttons, such as those of two badges, are one sheet. */
function keyOf({ isSheet, title, names }, index) {
  const namesakes = names.slice(0, index).filter((name) => name === names[index]);
  return JSON.stringify([
    isSheet ? names.map(kindOf) : title,
    kindOf(names[index]),
    namesakes.length,
  ]);
}

export class Presser {
  /** Each as the way to it. */
  dead = [];
  /** How many presses had an effect. */
  followed = 0;
  #tried = new Set();

  /**
   * `arrive` leads from the address to the first place. What is pressed from another start is left
   * out by `skips`, or by `staysInSheets`.
   */
  constructor(player, { address, stored, arrive, skips = [], staysInSheets = false }) {
    Object.assign(this, { player, address, stored, arrive, skips, staysInSheets });
  }

  /** `way` holds the presses that lead to a place, each with the place where it is made. */
  async pressAll(way = [], here) {
    here ??= await this.#reach(way);
    for (const [index, name] of here.names.entries()) {
      const key = keyOf(here, index);
      if (this.#tried.has(key) || this.skips.includes(name)) continue;
      this.#tried.add(key);
      const step = { place: here, index };
      const outcome = await this.#try(way, step);
      if (outcome === 'dead')
        this.dead.push([...way, step].map(({ place, index }) => place.names[index]).join(' > '));
      if (outcome !== 'followed') continue;
      this.followed++;
      const next = await this.#place();
      const isDeeper =
        next.hash === here.hash && next.language === here.language && !isSame(next, here);
      if (isDeeper && (next.isSheet || !this.staysInSheets))
        await this.pressAll([...way, step], next);
    }
  }

  /** A place can be gone by the time it is looked for again: a sheet stands while a deal is made. */
  async #try(way, step) {
    for (const [attempt, patienceMs] of PATIENCE_MS.entries()) {
      if (attempt > 0 || !(await this.#isBackAt(step.place))) await this.#reach(way);
      if (!(await this.#comesTo(step.place))) return 'gone';
      if ((await this.player.look('controls'))[step.index]?.isIdle) return 'idle';
      if (await this.#press(step, patienceMs)) return 'followed';
    }
    return (await this.#comesTo(step.place)) ? 'dead' : 'gone';
  }

  #comesTo(place) {
    const isThere = async () => isSame(await this.#place(), place);
    return until(isThere, undefined, PATIENCE_MS[0]).catch(() => false);
  }

  /** Closing a sheet is quicker than loading the page again. */
  async #isBackAt(place) {
    const now = await this.#place();
    if (!now.isSheet || place.isSheet) return isSame(now, place);
    await this.player.page.keyboard.press('Escape');
    return isSame(await this.#place(), place);
  }

  async #press({ index }, patienceMs) {
    const { player } = this;
    const point = await player.look('aimAtNumber', index);
    if (!point) return false;
    const before = await player.page.evaluate(observe);
    await player.pressAt(point);
    const hasChanged = async () => (await player.page.evaluate(observe)) !== before;
    return until(hasChanged, undefined, patienceMs).catch(() => false);
  }

  async #reach(way) {
    const { player } = this;
    await player.page.goto(player.site.url + QUIET_PAGE);
    await player.page.evaluate('localStorage.clear()');
    await writeDatabase(player, this.stored, { afresh: true });
    await player.page.goto(player.site.url + this.address);
    await player.standing();
    await this.arrive?.(player);
    for (const step of way) {
      if (!(await this.#comesTo(step.place))) break;
      await this.#press(step, PATIENCE_MS[1]);
    }
    return this.#place();
  }

  /** The same twice over, with frames between. A game that has ended waits for its result. */
  #place() {
    const { player } = this;
    return until(
      async () => {
        const place = await player.page.evaluate(placeNow);
        await player.look('nextFrames');
        return isSame(place, await player.page.evaluate(placeNow)) && place;
      },
      async () => `a place to settle in "${await player.text()}"`,
    );
  }
}

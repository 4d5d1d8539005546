import { setTimeout as sleep } from 'node:timers/promises';
import { killChrome } from '../browser/support/chrome';
import { QUIET_PAGE, readDatabase } from '../faults/support/database';
import { GAMES, enter, viewAfter } from '../faults/support/games';

/** The kill's timer starts after a random number of moves, so a slow machine plays as many. */
const MOST_MOVES_BEFORE_TIMER = 6;
const LONGEST_TIMER_MS = 400;
const LONGEST_THOUGHT_MS = 120;
/** The share of kills that fall while a game is being opened or dealt. */
const EARLY_KILLS = 0.15;

/** The player's own moves: a dead end's shuffle, a deal and the note of help are the game's. */
const movesIn = (save) =>
  save.run.moves.filter(
    ({ move }) => !move.player && !['shuffle', 'help', 'deal'].includes((move.move ?? move).type),
  ).length;

/** One game, played until the browser is killed, and checked in the next browser. */
export class Round {
  /** When the browser acknowledged each move. */
  movedAt = [];
  /** What the screen showed after no move, after one move, and so on. */
  views = [];
  killedAt = undefined;

  constructor(slot) {
    this.slot = slot;
    this.game = GAMES[slot];
  }

  async playUntilKilled(player, isOpen) {
    // One round that goes wrong is reported with the rest, and does not end a long soak.
    await this.playForAWhile(player, isOpen).catch((error) => player.errors.push(error.message));
    this.killedAt = performance.now();
    await killChrome(player.page.browser());
  }

  async playForAWhile(player, isOpen) {
    this.storedBefore = await readDatabase(player);
    const isEarly = Math.random() < EARLY_KILLS;
    let playing = isOpen && !isEarly ? undefined : enter(player, this.slot);
    if (!isEarly) {
      await playing;
      this.saveBefore = (await readDatabase(player))[`game:${this.slot}`];
      this.views.push(await this.game.look(player));
      await this.play(player, Math.floor(Math.random() * (MOST_MOVES_BEFORE_TIMER + 1)));
      playing = this.play(player, Infinity);
    }
    const timer = sleep(Math.random() * LONGEST_TIMER_MS);
    // The race takes an error before the kill, and swallows the one that the kill causes.
    await Promise.race([timer, playing.then(() => timer)]);
  }

  async play(player, count) {
    const { game, views } = this;
    let move = game.choose(player, views.at(-1), false);
    for (let made = 0; move && made < count && this.killedAt === undefined; made++) {
      await move.make();
      if (this.killedAt !== undefined) return;
      this.movedAt.push(performance.now());
      const view = await viewAfter(views.at(-1), game, player);
      views.push(view);
      await sleep(Math.random() * LONGEST_THOUGHT_MS);
      move = game.choose(player, view, move.isPair);
    }
  }

  /** Answers with the ages of the lost moves at the kill, and with any other harm in words. */
  async check(player) {
    const { slot, saveBefore } = this;
    await player.page.goto(player.site.url + QUIET_PAGE);
    const stored = await readDatabase(player);
    const save = stored[`game:${slot}`];
    const isUnfinished = `bookmark:${slot}` in stored;
    const harms = Object.keys(this.storedBefore)
      .filter((key) => key.startsWith('game:') && key !== `game:${slot}`)
      .filter((key) => stored[key]?.stamp !== this.storedBefore[key].stamp)
      .map((key) => `${key} changed, though it was not in play`);
    if (save && !isUnfinished && !stored.records?.recent.some(({ id }) => id === save.id)) {
      harms.push('the finished game is not in the records');
    }

    let kept = 0;
    if (saveBefore && save?.id === saveBefore.id) kept = movesIn(save) - movesIn(saveBefore);
    if (saveBefore && (save?.id !== saveBefore.id || kept < 0)) harms.push('the save went back');

    const { wasPaused, wasHeld } = await enter(player, slot);
    if (isUnfinished && !wasHeld) harms.push('the game did not come back paused');
    if (wasPaused && !(await this.showsBoardAfter(kept, player))) harms.push('the board differs');
    const keys = Object.keys(await readDatabase(player));
    harms.push(...keys.filter((key) => key.startsWith('damaged:')));

    const lostAges = this.movedAt.slice(Math.max(0, kept)).map((at) => this.killedAt - at);
    return { lostAges, harms };
  }

  /** There is nothing to compare if the kill came before the look, or a new board followed. */
  async showsBoardAfter(moves, player) {
    const { game } = this;
    const view = this.views[moves];
    if (!game.standsStill || !view || !game.choose(player, view)) return true;
    return !game.hasMoved(view, await game.look(player));
  }
}

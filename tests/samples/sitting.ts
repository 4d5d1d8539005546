import { decodeGame } from '../../src/store/formats/saved-game';
import { rowsFrom } from '../browser/support/labels';
import { until } from '../browser/support/player';
import { readDatabase } from '../faults/support/database';
import { MODES, winningMoves } from '../support/play';

const PROP = /^(Cloud|Mirror|Shield|Compass)/;

/** Plays the game of one slot by touch. It reads the save only to choose its moves. */
export class Sitting {
  constructor(player, slot) {
    Object.assign(this, { player, slot });
  }

  /** Goes to an address, presses what leads from there to a board, and waits for that. */
  static async begin(player, slot, address = `#/${slot}`, choices = []) {
    await player.open(address);
    for (const choice of choices) await player.press(...[choice].flat());
    await player.aim('Pause');
    if (slot !== 'snake') await player.cells();
    return new Sitting(player, slot);
  }

  save() {
    return until(async () => (await readDatabase(this.player))[`game:${this.slot}`]);
  }

  async position() {
    const save = await this.save();
    const mode = MODES.find(({ id }) => id === save.mode);
    return decodeGame(mode, save).position;
  }

  async stateOf(seat = 0) {
    return [(await this.position()).state].flat()[seat];
  }

  /** Does something, and waits until it has been stored as a move from that seat. */
  async move(action, seat = 0) {
    const count = async () =>
      (await this.save()).run.moves.filter(({ move }) => (move.player ?? 0) === seat).length;
    const before = await count();
    await action();
    await until(
      async () => (await count()) > before,
      async () => `a move of ${this.slot} in "${await this.player.text()}"`,
    );
  }

  async use(...tools) {
    for (const tool of tools) await this.move(() => this.player.press(tool));
  }

  async useProps() {
    const held = (await this.player.look('buttons')).find((name) => PROP.test(name));
    if (held) await this.use(held);
  }

  async tapPair(pair, seat = 0) {
    const cellAt = async (place) =>
      (await this.player.look('find', `[role=gridcell][value="${place}"]`))[seat];
    const cells = await Promise.all(pair.map(cellAt));
    await this.move(() => this.player.tapAll(cells), seat);
  }

  /** Plays the first `count` pairs of a win, or all of them. */
  async playPairs(count = Infinity, seat = 0) {
    for (const { pair } of winningMoves(await this.stateOf(seat)).slice(0, count)) {
      await this.tapPair(pair, seat);
    }
  }

  /** Plays until so many tiles are left, and uses each prop as it is earned. */
  async raceDownTo(tilesLeft) {
    while ((await this.stateOf()).tilesLeft > tilesLeft) {
      await this.useProps();
      if ((await this.stateOf()).tilesLeft > tilesLeft) await this.playPairs(1);
    }
  }

  /** Pauses, and prints what was on the screen, for the test's expected values. */
  async leave() {
    const { player, slot } = this;
    const board = slot === 'snake' ? '' : rowsFrom(await player.cells()).join('-');
    await player.press('Pause');
    await player.sees('Saved');
    const figures = await player.look('find', '[aria-label]:not([role=gridcell], button)');
    console.log(slot, board, figures.map(({ name }) => name).join('; '), await player.text(), '\n');
  }
}

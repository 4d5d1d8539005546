import { readLabel } from './labels';
import { until } from './player';

/** Options for a player whose miss stays up long enough to be read on a busy machine. */
export const UNHURRIED = { clockSpeed: 0.05 };

/** Plays Memory with perfect recall, by whatever means `read` and `press` give. */
export class CardPlayer {
  /** The faces seen so far, by place. */
  known = new Map();

  /** `read` resolves with the labels of all cards, and `press` turns the card at a place. */
  constructor(read, press) {
    this.read = async () => (await read()).map(readLabel);
    this.press = press;
  }

  static byTouch(player) {
    return new CardPlayer(
      () => player.labels(),
      async (place) => player.tap((await player.cells())[place]),
    );
  }

  /** Turns a card and resolves with its face. */
  async turn(place) {
    await this.press(place);
    const face = await until(
      async () => {
        const { holds } = (await this.read())[place];
        return holds !== 'Face down' && holds;
      },
      () => `card ${place} to turn`,
    );
    this.known.set(place, face);
    return face;
  }

  /** Tries until two cards match, and resolves with their places. */
  async findPair() {
    for (;;) {
      const open = await this.unmatched();
      const twinOf = (place) =>
        open.find((other) => other !== place && this.known.get(other) === this.known.get(place));
      const unseen = open.filter((place) => !this.known.has(place));
      const paired = open.find((place) => this.known.has(place) && twinOf(place) !== undefined);
      const first = paired ?? unseen.shift();
      await this.turn(first);
      const second = twinOf(first) ?? unseen[0];
      if ((await this.turn(second)) === this.known.get(first)) return [first, second];
    }
  }

  async win() {
    while ((await this.unmatched()).length > 0) await this.findPair();
  }

  /** Turns two cards that differ, and resolves with their places. */
  async miss() {
    for (;;) {
      const [first, second] = await this.unmatched();
      if ((await this.turn(first)) !== (await this.turn(second))) return [first, second];
    }
  }

  async unmatched() {
    return (await this.read()).flatMap(({ remark }, place) => (remark ? [] : [place]));
  }
}

import { writeRunCode } from '../../../src/games/link/charms/run-link';
import { until } from './player';

export const sentRunAddress = (seed, rank = 1, score = 500) =>
  `#/charms/${writeRunCode({ seed, rank, boardsWon: 2, score })}`;

/** Plays Charms by touch, in any language and however the board lies. */
export class CharmsPlayer {
  constructor(player) {
    this.player = player;
  }

  /** The cell of a place on the board, once there is one. */
  cell(place) {
    const find = async () =>
      (await this.player.look('find', `[role=gridcell][value="${place}"]`))[0];
    return until(find, async () => `a cell in "${await this.player.text()}"`);
  }

  async tap(...places) {
    await this.player.tapAll(await Promise.all(places.map((place) => this.cell(place))));
  }

  /** The names of the offers, once they show. */
  offers() {
    const find = async () =>
      (await this.player.look('find', '.cards > button')).map(({ name }) => name);
    return until(async () => (await this.player.look('isStill')) && (await find())[0] && find());
  }

  async pressOne(selector, index) {
    await until(() => this.player.look('isStill'));
    const aim = `(() => {
      const button = eyes.all('${selector}')[${index}];
      button.scrollIntoView({ block: 'nearest' });
      return eyes.find('${selector}')[${index}];
    })()`;
    await this.player.pressAt(await until(() => this.player.page.evaluate(aim)));
  }

  /** Makes the move that was legal in `state` by the rules. The app deals by itself. */
  async make(move, { now, hand }) {
    if (move.type === 'link') return this.tap(...move.pair);
    if (move.type === 'deal') return undefined;
    await this.offers();
    if (move.type === 'take')
      await this.pressOne('.cards > button', now.offer.charms.indexOf(move.charm));
    else await this.pressOne('.others > button', move.type === 'pass' ? 1 : 0);
    if (move.inPlaceOf)
      await this.pressOne(
        'button.held',
        hand.findIndex(({ id }) => id === move.inPlaceOf),
      );
  }

  async play(steps) {
    for (const { move, before } of steps) await this.make(move, before);
  }
}

import { msg, str } from '@lit/localize';
import { itemAt } from '../../../core/lists';
import { hasFinished } from '../../../games/link/race/racer';
import { type Racers, overtakenBy, placeOf } from '../../../games/link/race/standings';
import { paragraph } from '../../kit/words/format';
import { placeInWords } from '../placing';
import { type News, RANKS } from './race-news';
import type { RacerLook } from './racer-look';

/** Who has finished, or overtaken whom, between two states, as the player `own` hears of it. */
export function placeNews(
  before: Racers,
  after: Racers,
  own: number,
  looks: readonly RacerLook[],
): News[] {
  return after.flatMap((racer, player): News | [] => {
    const earlier = before[player];
    if (!earlier || racer.tilesLeft >= earlier.tilesLeft) return [];
    const { name, picture } = itemAt(looks, player);
    if (hasFinished(racer)) {
      if (player === own) return [];
      const isFirst = placeOf(after, player) === 1;
      const words = isFirst ? msg(str`${name} has won. Play on!`) : msg(str`${name} has finished.`);
      return { words, picture, rank: RANKS.own };
    }

    const passed = overtakenBy(player, before, after);
    const [best] = passed;
    // Everyone's first pair passes those who have none, which is no news.
    if (best === undefined || !earlier.hasPaired) return [];
    const other = itemAt(looks, best).name;
    if (player !== own && !passed.includes(own)) {
      const words = msg(str`${name} overtook ${other}.`);
      return { words, picture, spoken: '', rank: RANKS.others };
    }
    const words =
      player === own ? msg(str`You overtook ${other}.`) : msg(str`${name} overtook you.`);
    const spoken = paragraph(words, placeInWords(placeOf(after, own)));
    return { words, spoken, picture, rank: RANKS.place };
  });
}

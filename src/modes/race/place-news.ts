import { msg, str } from '@lit/localize';
import { hasFinished } from '../../games/link/race/racer';
import { type Racers, overtakenBy, placeOf } from '../../games/link/race/standings';
import { paragraph } from '../../ui/kit/words/format';
import { placeInWords } from '../../ui/play/placing';
import { type News, RANKS } from '../../ui/play/race/race-news';
import { racerLook } from './racer-looks';
import { type RaceSetup, YOU } from './rules';

/** Who has finished, or overtaken whom, between two states. */
export function placeNews(setup: RaceSetup, before: Racers, after: Racers): News[] {
  const player = after.findIndex(({ tilesLeft }, each) => tilesLeft !== before[each]?.tilesLeft);
  const racer = after[player];
  if (!racer) return [];
  const { name, picture } = racerLook(setup, player);
  if (hasFinished(racer)) {
    if (player === YOU) return [];
    const isFirst = placeOf(after, player) === 1;
    const words = isFirst ? msg(str`${name} has won. Play on!`) : msg(str`${name} has finished.`);
    return [{ words, picture, rank: RANKS.own }];
  }

  const passed = overtakenBy(player, before, after);
  const [best] = passed;
  // Everyone's first pair passes those who have none, which is no news.
  if (best === undefined || !before[player]?.hasPaired) return [];
  const other = racerLook(setup, best).name;
  if (player !== YOU && !passed.includes(YOU)) {
    const words = msg(str`${name} overtook ${other}.`);
    return [{ words, picture, spoken: '', rank: RANKS.others }];
  }
  const words = player === YOU ? msg(str`You overtook ${other}.`) : msg(str`${name} overtook you.`);
  const spoken = paragraph(words, placeInWords(placeOf(after, YOU)));
  return [{ words, spoken, picture, rank: RANKS.place }];
}

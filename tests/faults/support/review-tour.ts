import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { keptOf, searchedGame, slowOutside } from '../../support/searcher';
import { writeDatabase } from './database';
import { guideFor } from './tour';

const random = seededRandom(1);
const GAMES = range(20).map(() => searchedGame(random, slowOutside));
const runner = (name, gapMs) => ({
  name,
  headStart: 0,
  times: range(30)
    .map((pair) => Math.round(gapMs * pair ** (1800 / gapMs)))
    .join('.'),
});

/** Twenty games of one who is slow round the outside. The latest, `g0`, was a race. */
export function keptGames() {
  const kept = keptOf(GAMES, Date.now(), 86_400_000);
  Object.assign(kept.tapes[0], {
    mode: 'journey',
    level: 160,
    comesAgain: true,
    runners: [runner('', 1500), runner('福'.repeat(20), 2000), runner('Mei', 2500)],
  });
  return kept;
}

/** Visits Review, Your eye and the drill. */
export async function reviewTour(player, language, inspect) {
  const { translated, press, stopAt, visit, shows, confirmGivingUp } = guideFor(
    player,
    language,
    inspect,
  );
  await visit('#/review');
  await stopAt('nothing to review');
  await writeDatabase(player, { tapes: keptGames() });
  await player.reload();
  await player.sees(translated('Recent games'));
  await stopAt('the games');
  await visit('#/review/g0');
  await shows('[role=gridcell]');
  await stopAt('a review');
  await visit('#/records');
  await player.aim(translated('Practise these'));
  await stopAt('your eye');
  await press('Practise these');
  await player.sees(translated('One minute'));
  await stopAt('before a drill');
  await press('Start');
  await press('Skip');
  await stopAt('a drill');
  await press('Pause');
  await confirmGivingUp('then and now');
}

import { Match } from '../../src/core/match';
import { pickOne, seededRandom } from '../../src/core/random';
import { MAX_PLAY_MS, begin } from '../../src/core/run';
import { openPairs } from '../../src/games/link/board/links';
import { lastMoveAt, racerAt } from '../../src/games/link/race/racer';
import { targetOf } from '../../src/games/link/race/standings';
import { nearestPairPlayer } from '../../src/games/link/solve/simulation';
import { YOU, raceMode } from '../../src/modes/race/rules';
import { LEAGUES, LEAGUE_IDS } from '../../src/modes/race/rules/leagues';
import { RATING } from '../../src/modes/race/rules/rating';
import { timeOfPair } from '../../src/modes/race/rules/rival';
import { race } from './play';

export const raceSetup = ({ rating = RATING.first, ...options }, seed) =>
  raceMode(() => ({ reached: 'master', rating })).create({
    options: { ...options, chosenIn: 'master' },
    random: seededRandom(seed),
  });

/** Each league of one pace, with the pace of the next. Diamond's next is that of a higher rating. */
export const PACED_LEAGUES = LEAGUE_IDS.slice(0, -1).map((league, index, all) => ({
  league,
  paceMs: LEAGUES[league].paceMs,
  fasterMs: LEAGUES[all[index + 1]]?.paceMs ?? 900,
}));

export const STOPPED_CLOCK = { now: () => 0, every: () => () => {} };

/** A match that moves only by `playUntil`. */
export function raceMatch(position, ...players) {
  const sources = [...players, ...race.rivals(position.run.setup)];
  return new Match(race, position, { clock: STOPPED_CLOCK, random: Math.random, sources });
}

/**
 * Takes the nearest pair, after 0.5 to 1.5 times its pace, which is itself up to 10% off in each
 * race. It uses each prop a third of a second after a pair, and an attack costs it what it costs a rival.
 */
export function simulatedPlayer(paceMs, seed) {
  const form = 0.9 + 0.2 * seededRandom(-seed)();
  return {
    next({ state }) {
      const racer = racerAt(state[YOU], Infinity);
      const random = seededRandom(seed * 1000 + racer.tilesLeft);
      const pair = pickOne(nearestPairPlayer(openPairs(racer.board), racer.board), random);
      const hasTarget = targetOf(state, YOU) !== undefined;
      const isOfUse = { cloud: hasTarget, mirror: hasTarget, compass: true };
      const slot = racer.props.findIndex((prop) => isOfUse[prop]);
      const timed = (at, move) => ({ at, move: { player: YOU, move } });
      if (slot >= 0) {
        const aim = racer.props[slot] === 'compass' && { pair };
        return timed(lastMoveAt(racer) + 333, { type: 'prop', slot, ...aim });
      }
      const afterMs = Math.round(paceMs * form * (0.5 + random()));
      return timed(timeOfPair(racer, afterMs), { type: 'pair', pair });
    },
  };
}

/** The end of a race that a simulated player has run. */
export function simulateRace({ paceMs, seed, ...options }) {
  const start = begin(race.game, raceSetup(options, seed));
  const match = raceMatch(start, simulatedPlayer(paceMs, seed));
  match.playUntil(MAX_PLAY_MS);
  return match.position;
}

/** The first position of any simulated race that passes a test, looked for every 100 ms. */
export function findInRace({ paceMs, ...options }, isWanted) {
  for (let seed = 1; seed < 500; seed++) {
    const start = begin(race.game, raceSetup(options, seed));
    const match = raceMatch(start, simulatedPlayer(paceMs, seed));
    while (match.isPlaying) {
      if (isWanted(match.state)) return match.position;
      match.playUntil(match.elapsed + 100);
    }
  }
  throw new Error('No simulated race comes to such a position');
}

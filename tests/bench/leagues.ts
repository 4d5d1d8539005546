import { range } from '../../src/core/lists';
import { race } from '../support/play';
import { PACED_LEAGUES, simulateRace } from '../support/race-player';
import { median } from './figures';

const RACES = 400;

/** How often simulated players win in each league, against three rivals. */
export function leagues() {
  return PACED_LEAGUES.map(({ league, paceMs, fasterMs }) => {
    const [atPace, faster] = [paceMs, fasterMs].map((ms) =>
      [true, false].map((hasProps) => outcomes({ league, paceMs: ms, hasProps })),
    );
    const shares = (both) => both.map((each) => `${Math.round(percentWon(each))}%`).join(', ');
    const seconds = Math.round(median(atPace[0].map(({ timeMs }) => timeMs)) / 1000);
    const props = atPace[0].reduce((sum, { propsEarned }) => sum + propsEarned, 0) / RACES;
    return {
      measure: `Race, ${league} league, ${paceMs / 1000} s a pair, with props and without`,
      target: '35–65%; a league faster over 80%; about 2 props',
      result: `${shares(atPace)}; ${shares(faster)}; ${seconds} s; ${props.toFixed(1)} props`,
      isMet:
        atPace.every((each) => Math.abs(percentWon(each) - 50) <= 15) &&
        faster.every((each) => percentWon(each) > 80) &&
        Math.abs(props - 2) <= 0.3,
    };
  });
}

const outcomes = (options) =>
  range(RACES).map((seed) => {
    const position = simulateRace({ ...options, seed: seed + 1 });
    return { ...race.outcome(position), propsEarned: position.state[0].propsEarned };
  });

const percentWon = (all) => (100 * all.filter(({ won }) => won).length) / all.length;

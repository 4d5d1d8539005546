import { range } from '../../src/core/lists';
import { LEAGUES, LEAGUE_IDS, leagueAbove } from '../../src/modes/race/rules/leagues';
import { race } from '../support/play';
import { simulateRace } from '../support/race-player';
import { median } from './figures';

const RACES = 400;
/** The pace of a league above the last. */
const BEYOND_MS = 900;

/** How often simulated players win in each league, against three rivals. */
export function leagues() {
  return LEAGUE_IDS.map((league) => {
    const { paceMs } = LEAGUES[league];
    const fasterMs = LEAGUES[leagueAbove(league)]?.paceMs ?? BEYOND_MS;
    const [atPace, faster] = [paceMs, fasterMs].map((ms) =>
      [true, false].map((hasProps) => outcomes({ league, paceMs: ms, hasProps })),
    );
    const shares = (both) => both.map((each) => `${Math.round(percentWon(each))}%`).join(', ');
    const seconds = Math.round(median(atPace[0].map(({ timeMs }) => timeMs)) / 1000);
    return {
      measure: `Race, ${league} league, ${paceMs / 1000} s a pair, with props and without`,
      target: '35–65%; a league faster over 80%',
      result: `${shares(atPace)}; ${shares(faster)}; ${seconds} s`,
      isMet:
        atPace.every((each) => Math.abs(percentWon(each) - 50) <= 15) &&
        faster.every((each) => percentWon(each) > 80),
    };
  });
}

const outcomes = (options) =>
  range(RACES).map((seed) => race.outcome(simulateRace({ ...options, seed: seed + 1 })));

const percentWon = (all) => (100 * all.filter(({ won }) => won).length) / all.length;

import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { RATING, changeIn, paceAt } from '../../src/modes/race/rules/rating';
import { race } from '../support/play';
import { PACED_LEAGUES, simulateRace } from '../support/race-player';

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

describe('the leagues', () => {
  // The benchmark runs more races, for the table in the docs.
  it.each(PACED_LEAGUES)(
    'are calibrated, last one to three minutes, and give about two props: $league',
    ({ league, paceMs, fasterMs }) => {
      const races = (paceMs, count) =>
        range(count).map((seed) => simulateRace({ league, paceMs, seed: seed + 1 }));
      const shareWon = (all) => mean(all.map((each) => Number(race.outcome(each).won)));
      const atPace = races(paceMs, 100);
      expect(Math.abs(shareWon(atPace) - 0.5)).toBeLessThanOrEqual(0.15);
      expect(shareWon(races(fasterMs, 20))).toBeGreaterThan(0.8);
      const median = atPace.map(({ run }) => run.elapsed).sort((a, b) => a - b)[50];
      expect(Math.abs(median - 120_000)).toBeLessThanOrEqual(60_000);
      const props = mean(atPace.map(({ state: [own] }) => own.propsEarned));
      expect(Math.abs(props - 2)).toBeLessThanOrEqual(0.3);
    },
  );
});

it.each([700, 1600])('a rating finds a player who takes %i ms a pair', (paceMs) => {
  let rating = RATING.first;
  const ratings = range(80).map((seed) => {
    const { category } = race.outcome(simulateRace({ league: 'master', rating, paceMs, seed }));
    return (rating += changeIn(category));
  });
  const foundMs = 1200 * paceAt(mean(ratings.slice(40)));
  expect(Math.abs(foundMs / paceMs - 1)).toBeLessThan(0.15);
});

import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { LEAGUES, LEAGUE_IDS, leagueAbove } from '../../src/modes/race/rules/leagues';
import { race } from '../support/play';
import { simulateRace } from '../support/race-player';

describe('the leagues', () => {
  // The benchmark runs more races, for the table in the docs.
  it.each(LEAGUE_IDS)('are calibrated, and last one to three minutes: %s', (league) => {
    const outcomes = (paceMs, races) =>
      range(races).map((seed) => race.outcome(simulateRace({ league, paceMs, seed: seed + 1 })));
    const shareWon = (all) => all.filter(({ won }) => won).length / all.length;
    const atPace = outcomes(LEAGUES[league].paceMs, 100);
    expect(Math.abs(shareWon(atPace) - 0.5)).toBeLessThanOrEqual(0.15);
    expect(shareWon(outcomes(LEAGUES[leagueAbove(league)]?.paceMs ?? 900, 20))).toBeGreaterThan(
      0.8,
    );
    const median = atPace.map(({ timeMs }) => timeMs).sort((a, b) => a - b)[50];
    expect(Math.abs(median - 120_000)).toBeLessThanOrEqual(60_000);
  });
});

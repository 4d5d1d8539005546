import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { countTiles } from '../../../src/games/link/board/board';
import { parseBoard } from '../../../src/games/link/board/notation';
import { solve } from '../../../src/games/link/solve/solver';
import { leagueReached, pointsIn, ratingOf } from '../../../src/modes/race/progress';
import { records as raceRecords } from '../../../src/modes/race/records';
import { LAYOUTS } from '../../../src/modes/race/rules/boards';
import { LEAGUES, LEAGUE_IDS, pointsFor } from '../../../src/modes/race/rules/leagues';
import { raceOptionsIn } from '../../../src/modes/race/rules/options';
import { MAX_RECENT } from '../../../src/store/formats/counts';
import { NO_RECORDS } from '../../../src/store/formats/records';
import { decodeGame, encodeGame } from '../../../src/store/formats/saved-game';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import { Table, race, winningMoves } from '../../support/play';
import { raceSetup, simulateRace } from '../../support/race-player';

const finish = (table, player) =>
  table.wait(1000).play(...winningMoves(table.state[player]).map((move) => ({ player, move })));

const after = (categories, name = 'race') =>
  categories.reduce(
    (records, category, index) =>
      withResult(records, `${name} ${index}`, { category, won: false, timeMs: 1 }, index),
    NO_RECORDS,
  );

describe('a race', () => {
  it('has three rivals and props unless told otherwise, each on a copy of one board', () => {
    const { state } = new Table(race, raceSetup({}, 1));
    expect(state).toHaveLength(4);
    for (const racer of state)
      expect(racer).toMatchObject({ board: state[0].board, hasProps: true });
  });

  it.each(LEAGUE_IDS)('is on a winnable shape of at most 8 × 14 in %s', (league) => {
    for (const layout of LAYOUTS[league]) {
      expect(countTiles(layout) % 2).toBe(0);
      expect(countTiles(layout)).toBeLessThan(layout.cells.length);
      expect(Math.max(layout.width - 8, layout.height - 14)).toBeLessThanOrEqual(0);
    }
    for (const seed of range(20)) {
      expect(solve(parseBoard(raceSetup({ league }, seed).board), 'still').answer).toBe('winnable');
    }
  });

  it.each([
    { ahead: [], category: 'race/wood/3', won: true },
    { ahead: [2], category: 'race/wood/2', won: false },
    { ahead: [1, 2, 3], category: 'race/wood/0', won: false },
  ])('goes on until the player has finished, behind $ahead', ({ ahead, category, won }) => {
    const table = new Table(race, raceSetup({ league: 'wood' }, 1));
    for (const rival of ahead) expect(finish(table, rival).status).toBe('playing');
    expect(finish(table, 0).outcome).toMatchObject({ category, won });
  });

  it('restarts on another board, against the same rivals', () => {
    const { position } = new Table(race, raceSetup({ league: 'gold', rivals: 5 }, 1));
    const { board, rivals } = race.restart(position, seededRandom(2));
    expect(board).not.toBe(position.run.setup.board);
    expect(rivals).toEqual(LEAGUES.gold.rivals);
  });
});

describe('the leagues', () => {
  it('give points to the top half', () => {
    const table = [2, 3, 4, 5, 6].map((racers) =>
      range(racers).map((index) => pointsFor(index + 1, racers)),
    );
    expect(table.map((row) => row.join(''))).toEqual(['10', '200', '3200', '43000', '543000']);
  });

  it('open one by one, and bad places close none', () => {
    expect(leagueReached(after(['race/wood/2', 'race/wood/0']))).toBe('wood');
    const lost = Array(300).fill('race/bronze/0');
    expect(leagueReached(after(['race/wood/2', 'race/wood/2', ...lost]))).toBe('bronze');
    expect(leagueReached(after(Array(9).fill('race/wood/5')))).toBe('bronze');
    const all = LEAGUE_IDS.flatMap((league) => Array(3).fill(`race/${league}/3`));
    expect(leagueReached(after(all))).toBe('master');
  });

  it('add up the points of two phones, once', () => {
    const [ours, theirs] = [after(['race/wood/2'], 'ours'), after(['race/wood/2'], 'theirs')];
    expect(pointsIn(mergeRecords(mergeRecords(ours, theirs), theirs), 'wood')).toBe(4);
  });

  it.each([
    [{ league: 'wood', chosenIn: 'silver' }, 'wood'],
    [{ league: 'wood', chosenIn: 'bronze' }, 'silver'],
    [{ league: 'gold', chosenIn: 'silver' }, 'silver'],
    ['nonsense', 'silver'],
  ])('keep a choice until the player moves up: %o', (options, league) => {
    expect(raceOptionsIn(options, 'silver').league).toBe(league);
  });
});

describe('the rating', () => {
  const WON = 'race/master/vs-3/3';

  it.each([
    { ahead: [], rating: 1030 },
    { ahead: [2], rating: 1000 },
    { ahead: [1, 2, 3], rating: 940 },
  ])('is $rating after a first race behind $ahead', ({ ahead, rating }) => {
    const table = new Table(race, raceSetup({ league: 'master' }, 1));
    for (const player of [...ahead, 0]) finish(table, player);
    expect(ratingOf(after([table.outcome.category]))).toBe(rating);
  });

  it('counts a race that is given up as a last place', () => {
    const { outcome } = new Table(race, raceSetup({ league: 'master', rivals: 5 }, 1));
    expect(ratingOf(after([outcome.category]))).toBe(900);
  });

  it('outlasts the latest games, and adds up the races of two phones once', () => {
    const ours = after([WON, ...Array(MAX_RECENT).fill('classic')], 'ours');
    const theirs = after([WON, 'race/master/vs-1/0'], 'theirs');
    expect(ratingOf(mergeRecords(mergeRecords(ours, theirs), theirs))).toBe(1040);
    expect(ratingOf(mergeRecords(theirs, ours))).toBe(1040);
  });

  it('has a floor, at which a race can still be saved', () => {
    const rating = ratingOf(after(Array(30).fill('race/master/vs-5/0')));
    const { position } = new Table(race, raceSetup({ league: 'master', rating }, 1));
    const save = encodeGame(race, { id: 'game', stamp: 'tab.1', position });
    expect(decodeGame(race, save).position.run.setup.rating).toBe(100);
  });

  it('sets the rivals’ pace in the Master league alone', () => {
    const isWon = (league, rating) =>
      race.outcome(simulateRace({ league, rating, paceMs: 900, seed: 1 })).won;
    expect([isWon('master', 1000), isWon('master', 2000)]).toEqual([true, false]);
    expect(isWon('diamond', 2000)).toBe(true);
  });

  it('stands in the records, where only good places count as the top half', () => {
    const climbed = LEAGUE_IDS.slice(0, -1).flatMap((league) => Array(3).fill(`race/${league}/3`));
    const stats = raceRecords.stats(after([...climbed, WON, 'race/master/vs-3/1']));
    expect(stats.map(({ value }) => value)).toEqual(['Master', '1000', '19']);
  });
});

import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { range } from '../../../src/core/lists';
import { giveUp } from '../../../src/core/run';
import { daily, dailyBoard, dailyRule } from '../../../src/modes/daily/rules';
import { Table, request } from '../../support/play';

const datesFrom = (first, count) => range(count).map((day) => addDays(first, day));

describe('the daily board', () => {
  // Phones on different releases must agree, so these may never change.
  it.each([
    [
      '2026-03-02',
      'still',
      'nature',
      'GALJLB-JKJAIG-DJIEDK-BACFCH-ACFEEK-DIEBFH-DBDIGC-BACDHG-FEHFBF-LCELAK',
    ],
    [
      '2026-03-03',
      'split-x',
      'nature',
      'IEKEKE-BIFABD-JECFEA-IBGELF-BJLFDA-CCFLHH-IDHGFG-JBALBD-KHDAGC-JCAKCD',
    ],
    [
      '2026-12-25',
      'shear-x',
      'animals',
      'GDLGKA-CEFAFB-HFDLAI-DCHHJK-DCBHDC-AGKGAB-EDEKCE-BAFEBI-FJIJEB-LILFCJ',
    ],
    [
      '2027-01-03',
      'inward',
      'snacks',
      'GFBEIF-DBFKFJ-EIEEIC-LBFIHK-GAABLG-ABLCDL-DHACJK-AEJDCG-ECBKHC-HDAJDF',
    ],
    [
      '2028-03-01',
      'left',
      'fruit',
      'GGBAKA-KDFEIJ-GFBCLK-FHDEHF-DAEDFJ-CGLHIL-JEIBEA-FDBCBC-AJDECL-KBIHAC',
    ],
    [
      '2032-07-01',
      'close-y',
      'snacks',
      'BEFKAJ-EGAFBF-GAGICJ-DCIBJC-EDCDDK-BEGIKL-DIAAFH-CAHHKJ-BELCBH-LLDFEF',
    ],
    [
      '2036-03-01',
      'down',
      'travel',
      'ACDKDC-DIJBHK-ELIAFL-CJBCFD-AHFEDB-IGLBBD-JGIEAB-EFGFHE-ACFELH-JKAKGC',
    ],
  ])('of %s is pinned', (date, rule, pictures, board) => {
    expect(dailyBoard(date)).toMatchObject({ rule, pictures, board });
  });

  it('changes its rule through the week, from Monday', () => {
    const week = ['still', 'split-x', 'left', 'close-y', 'shear-x', 'down', 'inward'];
    expect(datesFrom('2026-03-02', 14).map(dailyRule)).toEqual([...week, ...week]);
  });

  it('is another full 6 × 10 board on every day of a year', () => {
    const boards = new Set(datesFrom('2027-01-01', 365).map((date) => dailyBoard(date).board));
    expect(boards.size).toBe(365);
    for (const board of boards) expect(board).toMatch(/^([A-L]{6}-){9}[A-L]{6}$/);
  });

  it.each([
    ['', { date: '2026-03-02', onTime: true }],
    ['2026-03-02', { date: '2026-03-02', onTime: true }],
    ['2026-02-28', { date: '2026-02-28', onTime: false }],
  ])('asked for as "%s" clears %o, whatever the seed and settings', (variant, day) => {
    const setup = daily.create(request({ variant, timer: 'off', isNewcomer: true }, 99));
    expect(setup.board).toBe(dailyBoard(day.date).board);
    const table = new Table(daily, setup);
    expect(daily.outcome(giveUp(table.position)).day).toBeUndefined();
    expect(table.clear().outcome.day).toEqual({ ...day, zone: 0, helped: false });
  });
});

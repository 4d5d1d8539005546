import { describe, expect, it } from 'vitest';
import {
  endlessTotals,
  nextEndlessLevel,
  starsOf,
  totalStars,
} from '../../../src/modes/journey/progress';
import { collectBackup, importBackup } from '../../../src/store/backup';
import { readBackups, writeBackup } from '../../../src/store/formats/backup';
import { NO_RECORDS } from '../../../src/store/formats/records';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import {
  MemoryStorage,
  awaited,
  enter,
  openTab,
  pass,
  playPairs,
  useFakeTime,
} from '../../support/device';
import { MODES, journey } from '../../support/play';
import { afterLevels } from '../../support/records';

useFakeTime();

const withLevels = (...levels) =>
  levels.reduce((records, [number, stars]) => {
    const outcome = {
      category: 'journey/endless',
      won: stars > 0,
      timeMs: 1,
      inSeries: { number, stars },
    };
    return withResult(records, `${number} ${stars}`, outcome, 0);
  }, NO_RECORDS);

describe('the stars of endless levels', () => {
  it('keep the best of each level, and stay out of the 480', () => {
    const records = withLevels([200, 1], [201, 3], [200, 2], [201, 1], [1_000_000, 2], [900, 0]);
    expect([199, 200, 201, 202, 900, 1_000_000].map((level) => starsOf(records, level))).toEqual([
      0, 2, 3, 0, 0, 2,
    ]);
    expect(endlessTotals(records)).toEqual({ cleared: 3, stars: 7, furthest: 1_000_000 });
    expect([totalStars(records), nextEndlessLevel(records), nextEndlessLevel(NO_RECORDS)]).toEqual([
      0, 1_000_000, 161,
    ]);
  });

  it('merge level by level', () => {
    const merged = mergeRecords(
      withLevels([161, 3], [170, 1]),
      withLevels([161, 1], [165, 2], [500, 2]),
    );
    expect([161, 165, 170, 500].map((level) => starsOf(merged, level))).toEqual([3, 2, 1, 2]);
  });

  it('take about a byte each, and a backup of 10,000 imports', async () => {
    const records = afterLevels(10_000);
    expect(JSON.stringify(records.series).length).toBeLessThan(13_000);
    const full = await openTab(new MemoryStorage([['records', records]]));
    const [backup] = readBackups(
      writeBackup(await awaited(collectBackup(full, MODES))).text,
      MODES,
    );
    const empty = await openTab();
    expect(await awaited(importBackup(empty, backup, []))).toBe(true);
    expect(endlessTotals(empty.records)).toEqual({
      cleared: 9840,
      stars: 19_680,
      furthest: 10_000,
    });
  });
});

it.each([
  ['161', []],
  ['1', ['game:journey/1', 'spare:game:journey/1']],
])('once the result of level %s has been left, its slot holds %j', async (level, keys) => {
  const store = await openTab();
  const keysOfLevel = () =>
    [...store.platform.storage.data.keys()].filter((key) => key.endsWith(`/${level}`)).sort();
  await playPairs(await enter(store, journey, level));
  await pass();
  expect(keysOfLevel()).toContain(`game:journey/${level}`);
  store.inPlay.slot.leaveResult();
  await pass();
  expect([keysOfLevel(), starsOf(store.records, Number(level)), store.isSaved]).toEqual([
    keys,
    3,
    true,
  ]);
  const again = await enter(store, journey, level);
  await playPairs(again, 1);
  await pass();
  expect(store.platform.storage.data.get(`game:journey/${level}`).run.moves).toHaveLength(1);
});

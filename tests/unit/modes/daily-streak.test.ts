import { afterEach, describe, expect, it, vi } from 'vitest';
import { currentStreak, markOf, streakOf } from '../../../src/modes/daily/streak';
import { localDate } from '../../../src/store/today';
import { enter, openTab, playPairs, useFakeTime } from '../../support/device';
import { daily } from '../../support/play';

useFakeTime();
afterEach(() => void vi.unstubAllEnvs());

function goTo(zone, moment) {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(moment));
}

const streak = (store) => streakOf(store.records);

/** Clears the board of the day at each moment, and lists the date and the streak after it. */
async function clearAt(visits) {
  const store = await openTab();
  const seen = [];
  for (const [zone, moment] of visits) {
    goTo(zone, moment);
    const match = await enter(store, daily);
    await playPairs(match);
    seen.push(`${match.setup.date} ${streak(store)}`);
  }
  return { store, seen };
}

const inZone = (zone, ...moments) => moments.map((moment) => [zone, moment]);

describe('the local date', () => {
  it.each([
    ['Pacific/Kiritimati', '2026-03-03'],
    ['Asia/Kathmandu', '2026-03-02'],
    ['Pacific/Pago_Pago', '2026-03-01'],
  ])('in %s is %s at one and the same moment', (zone, date) => {
    goTo(zone, '2026-03-02T10:30Z');
    expect(localDate()).toBe(date);
  });
});

describe('a streak', () => {
  it.each([
    [
      'a day of 23 hours',
      inZone(
        'America/New_York',
        '2026-03-07T23:59-05:00',
        '2026-03-08T23:59-04:00',
        '2026-03-09T00:01-04:00',
      ),
      ['2026-03-07 1', '2026-03-08 2', '2026-03-09 3'],
    ],
    [
      'a day of 25 hours',
      inZone(
        'America/New_York',
        '2026-11-01T00:01-04:00',
        '2026-11-01T23:59-05:00',
        '2026-11-02T23:59-05:00',
      ),
      ['2026-11-01 1', '2026-11-01 1', '2026-11-02 2'],
    ],
    [
      'a day with no midnight',
      inZone('America/Sao_Paulo', '2018-11-03T23:59-03:00', '2018-11-04T01:00-02:00'),
      ['2018-11-03 1', '2018-11-04 2'],
    ],
    [
      'a leap day',
      inZone('UTC', '2028-02-28T12:00Z', '2028-02-29T12:00Z', '2028-03-01T12:00Z'),
      ['2028-02-28 1', '2028-02-29 2', '2028-03-01 3'],
    ],
    [
      'the new year',
      inZone('Asia/Shanghai', '2026-12-31T23:59+08:00', '2027-01-01T00:00+08:00'),
      ['2026-12-31 1', '2027-01-01 2'],
    ],
    [
      'a flight east',
      [
        ['America/New_York', '2026-03-02T18:00-05:00'],
        ['Europe/London', '2026-03-03T06:00Z'],
      ],
      ['2026-03-02 1', '2026-03-03 2'],
    ],
    [
      'a flight west into yesterday',
      [
        ...inZone('Pacific/Auckland', '2026-03-02T09:00+13:00', '2026-03-03T09:00+13:00'),
        ...inZone('Pacific/Honolulu', '2026-03-02T21:00-10:00', '2026-03-04T09:00-10:00'),
      ],
      ['2026-03-02 1', '2026-03-03 2', '2026-03-02 2', '2026-03-04 3'],
    ],
    [
      'a flight over the date line, which takes a date away',
      [
        ...inZone('America/Los_Angeles', '2026-03-01T12:00-08:00', '2026-03-02T22:00-08:00'),
        ...inZone('Australia/Sydney', '2026-03-04T08:00+11:00', '2026-03-07T08:00+11:00'),
      ],
      ['2026-03-01 1', '2026-03-02 2', '2026-03-04 3', '2026-03-07 1'],
    ],
    [
      'a flight east that takes most of a date',
      [
        ['Europe/London', '2026-07-02T20:00+01:00'],
        ['Australia/Sydney', '2026-07-04T08:00+10:00'],
      ],
      ['2026-07-02 1', '2026-07-04 2'],
    ],
    [
      'a flight east in a week whose one missed day has been forgiven',
      [
        ...inZone('Europe/London', '2026-06-30T20:00+01:00', '2026-07-02T20:00+01:00'),
        ['Australia/Sydney', '2026-07-04T08:00+10:00'],
      ],
      ['2026-06-30 1', '2026-07-02 2', '2026-07-04 3'],
    ],
    [
      'summer time, which excuses no missed day',
      inZone('America/New_York', '2026-03-07T12:00-05:00', '2026-03-10T12:00-04:00'),
      ['2026-03-07 1', '2026-03-10 1'],
    ],
    [
      'a clock that was a year ahead',
      inZone('UTC', '2026-03-02T12:00Z', '2027-03-03T12:00Z', '2026-03-03T12:00Z'),
      ['2026-03-02 1', '2027-03-03 1', '2026-03-03 2'],
    ],
    [
      'a clock that was reset',
      inZone('UTC', '2026-03-02T12:00Z', '1970-01-01T00:10Z', '2026-03-03T12:00Z'),
      ['2026-03-02 1', '1970-01-01 1', '2026-03-03 2'],
    ],
    [
      'a clock that was before 1970',
      inZone('Asia/Shanghai', '1970-01-01T00:10+08:00'),
      ['1970-01-01 1'],
    ],
  ])('neither doubles nor drops a day over %s', async (_, visits, expected) => {
    expect((await clearAt(visits)).seen).toEqual(expected);
  });

  it('lasts while today is open, and ends once two days are missed', async () => {
    const { store } = await clearAt(inZone('UTC', '2026-03-01T12:00Z', '2026-03-02T12:00Z'));
    goTo('UTC', '2026-03-04T23:59Z');
    expect(streak(store)).toBe(2);
    goTo('UTC', '2026-03-05T00:00Z');
    expect(streak(store)).toBe(0);
  });

  it('is neither mended nor harmed by playing past days', async () => {
    const { store } = await clearAt(inZone('UTC', '2026-03-01T12:00Z', '2026-03-04T12:00Z'));
    for (const date of ['2026-03-01', '2026-03-02'])
      await playPairs(await enter(store, daily, date));
    const dates = ['2026-02-28', '2026-03-01', '2026-03-02'];
    expect(dates.map((date) => markOf(store.records, date))).toEqual(['open', 'on-time', 'late']);
    expect(streak(store)).toBe(1);
  });

  it('counts a board for the day it was begun, even after a reload', async () => {
    goTo('Europe/Paris', '2026-03-02T23:59+01:00');
    const evening = await openTab();
    await playPairs(await enter(evening, daily), 5);
    goTo('Europe/Paris', '2026-03-03T00:30+01:00');
    const store = await openTab(evening.platform.storage);
    await playPairs(await enter(store, daily));
    expect(['2026-03-02', '2026-03-03'].map((date) => markOf(store.records, date))).toEqual([
      'on-time',
      'open',
    ]);
  });

  it.each([
    ['by a week', 'UTC', '2026-02-23T12:00Z'],
    ['into its middle', 'UTC', '2026-03-01T12:00Z'],
    ['to 1970', 'Asia/Shanghai', '1970-01-01T00:10+08:00'],
  ])('is whole while the clock is set back %s', async (_, zone, moment) => {
    const days = [1, 2, 3, 4].map((day) => `2026-03-0${day}T12:00Z`);
    const { store } = await clearAt(inZone('UTC', ...days));
    goTo(zone, moment);
    expect(streak(store)).toBe(4);
  });

  it('stands on landing beyond the date line, before that day’s board is played', async () => {
    const { store } = await clearAt(inZone('America/Los_Angeles', '2026-03-02T22:00-08:00'));
    goTo('Australia/Sydney', '2026-03-04T08:00+11:00');
    expect(streak(store)).toBe(1);
    expect(currentStreak(store.records).forgiven).toEqual([]);
    goTo('Australia/Sydney', '2026-03-06T08:00+11:00');
    expect(streak(store)).toBe(0);
  });

  it('goes on when a board is begun on one side of the date line and cleared on the other', async () => {
    const { store } = await clearAt(inZone('America/Los_Angeles', '2026-03-01T12:00-08:00'));
    goTo('America/Los_Angeles', '2026-03-02T22:00-08:00');
    await playPairs(await enter(store, daily), 5);
    goTo('Australia/Sydney', '2026-03-04T08:00+11:00');
    await playPairs(await enter(store, daily));
    expect(streak(store)).toBe(2);
    await playPairs(await enter(store, daily));
    expect(streak(store)).toBe(3);
  });

  it('counts a past day’s board that is cleared once the zone has brought that day back', async () => {
    goTo('Pacific/Auckland', '2026-03-03T09:00+13:00');
    const store = await openTab();
    const match = await enter(store, daily, '2026-03-02');
    goTo('Pacific/Honolulu', '2026-03-02T21:00-10:00');
    await playPairs(match);
    expect(markOf(store.records, '2026-03-02')).toBe('on-time');
  });

  it('can be counted whatever moment a backup claims for its last board', async () => {
    const { store } = await clearAt(inZone('UTC', '2026-03-02T12:00Z'));
    const recent = store.records.recent.map((result) => ({ ...result, endedAt: 8.64e15 }));
    expect(streakOf({ ...store.records, recent })).toBe(1);
  });

  it('gains nothing from a board that was given up', async () => {
    const store = await openTab();
    (await enter(store, daily)).giveUp();
    expect([store.records.tallies.daily.played, streak(store)]).toEqual([1, 0]);
  });
});

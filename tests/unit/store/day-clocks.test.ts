import { describe, expect, it } from 'vitest';
import { challengeMode } from '../../../src/modes/challenge/rules';
import { medalOf } from '../../../src/modes/daily/medals';
import { dateWithBoard } from '../../../src/modes/daily/rules';
import { streakOf } from '../../../src/modes/daily/streak';
import { awaited, enter, openTab, pass, playPairs, useFakeTime } from '../../support/device';
import {
  daily,
  dailyChallenge,
  localThinker,
  mahjong,
  request,
  sampleSetup,
} from '../../support/play';

useFakeTime();

const TODAY = '2026-03-02';
/** Past the day's par. */
const REHEARSAL_MS = 120_000;

async function enterLink(store, date = TODAY) {
  const mode = challengeMode((setup) => dateWithBoard(setup, [date], localThinker()));
  const code = (await dailyChallenge(date, 'Ada')).split('/').at(-1);
  return enter(store, mode, code);
}

describe('a day’s time runs on', () => {
  it.each([
    ['Restart', (store) => awaited(store.inPlay.restart()).then(() => store.inPlay.match)],
    ['giving up', (store) => (store.inPlay.match.giveUp(), enter(store, daily))],
    [
      'another day’s board',
      (store) => enter(store, daily, '2026-02-01').then(() => enter(store, daily, TODAY)),
    ],
    ['a friend’s link', enterLink],
  ])('through %s, until the first clear', async (_, tryAgain) => {
    const store = await openTab();
    await playPairs(await enter(store, daily), 28);
    await pass(REHEARSAL_MS);
    const match = await tryAgain(store);
    expect([match.state.tilesLeft, match.elapsed]).toEqual([60, REHEARSAL_MS]);
    await pass(5000);
    await playPairs(match);
    expect(store.records.days[TODAY].timeMs).toBe(REHEARSAL_MS + 5000);
    expect([medalOf(store.records, TODAY), store.records.dayClocks]).toEqual(['silver', {}]);
  });

  it('from a link back into the Daily that was left unfinished', async () => {
    const store = await openTab();
    await enter(store, daily);
    await pass(3000);
    await enterLink(store);
    await pass(4000);
    expect((await enter(store, daily)).elapsed).toBe(7000);
  });

  it('from a link in another tab, with its help, into the Daily that stood paused', async () => {
    const first = await openTab();
    const match = await enter(first, daily);
    match.pause();
    const second = await openTab(first.platform.storage);
    (await enterLink(second)).play({ type: 'help' });
    await pass(REHEARSAL_MS);
    second.closeGame();
    await awaited(first.refresh());
    expect([match.elapsed, match.state.helped]).toEqual([REHEARSAL_MS, true]);
  });

  it('no further once the day is cleared', async () => {
    const store = await openTab();
    await playPairs(await enter(store, daily));
    await playPairs(await enter(store, daily), 1);
    await pass(REHEARSAL_MS);
    await awaited(store.inPlay.restart());
    expect(store.inPlay.match.elapsed).toBe(0);
  });
});

describe('a friend’s link', () => {
  it.each([
    ['yesterday’s', '2026-03-01', 0],
    ['today’s', TODAY, 1],
    ['tomorrow’s', '2026-03-03', 1],
  ])('to %s board is the player’s Daily', async (_, date, streak) => {
    const store = await openTab();
    const match = await enterLink(store, date);
    for (const pair of match.setup.proof) match.play({ type: 'pair', pair });
    expect([medalOf(store.records, date), streakOf(store.records)]).toEqual(['gold', streak]);
    expect(store.records.tallies).toMatchObject({ daily: { played: 1, won: 1 } });
  });

  it.each(['2026-03-02', '2027-03-01', '2027-03-06'])(
    'is known for the board of %s, and of no other day',
    async (date) => {
      const setup = await daily.create(request({ today: date }));
      const others = ['2026-03-09', '2027-03-08', '2027-03-13'];
      expect(await dateWithBoard(setup, [...others, date], localThinker())).toBe(date);
      expect(await dateWithBoard(setup, others, localThinker())).toBeUndefined();
    },
  );
});

it('a Mahjong deal’s time runs on too, until it is cleared or another is dealt', async () => {
  const store = await openTab();
  const { setup } = await enter(store, mahjong, '', await sampleSetup(mahjong));
  const again = async (deal = setup) => (await enter(store, mahjong, '', deal)).elapsed;
  await pass(3000);
  await awaited(store.inPlay.restart());
  await pass(4000);
  store.inPlay.match.giveUp();
  expect(await again()).toBe(7000);
  for (const pair of setup.proof) store.inPlay.match.play({ type: 'pair', pair });
  expect(await again()).toBe(0);
  await pass(2000);
  store.inPlay.match.giveUp();
  expect(await again(await sampleSetup(mahjong, 2))).toBe(0);
});

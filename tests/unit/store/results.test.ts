import { describe, expect, it } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import { daily } from '../../../src/modes/daily/rules';
import {
  MemoryStorage,
  awaited,
  enter,
  openTab,
  pass,
  playPairs,
  storedMoves,
  useFakeTime,
} from '../../support/device';

useFakeTime();

const ONCE = { played: 1, won: 1 };
const storedTally = (storage) => storage.data.get('records')?.tallies.daily;

/** Starts the app again on what a kill left, and finishes the daily board if it is still open. */
async function finishAfterKill(data) {
  const storage = new MemoryStorage(data);
  const store = await openTab(storage);
  if (store.savedGames.bookmarks.length > 0) await playPairs(await enter(store, daily));
  return storedTally(storage);
}

describe('a finished game counts once', () => {
  it.each([
    ['no write', undefined],
    ['the result', 'records'],
    ['the last move', 'game:daily'],
  ])('after a kill at any moment, with %s failing at first', async (_, failingKey) => {
    const storage = new MemoryStorage();
    const match = await enter(await openTab(storage), daily);
    await playPairs(match, 29);
    storage.history = [new Map(storage.data)];
    storage.fails = (keys) => keys.includes(failingKey);
    await playPairs(match);
    await pass(5000);
    storage.behave({});
    await pass(5000);

    expect([storedMoves(storage, 'daily'), storage.data.has('bookmark:daily')]).toEqual([
      30,
      false,
    ]);
    for (const data of storage.history) expect(await finishAfterKill(data)).toMatchObject(ONCE);
  });

  it('when a write that seemed to fail is tried again', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    const match = await enter(store, daily);
    storage.deniesCommit = () => true;
    await playPairs(match);
    await pass(10_000);
    storage.behave({});
    await pass(5000);
    expect(storedTally(storage)).toMatchObject(ONCE);
    expect(store.records.tallies.daily).toMatchObject(ONCE);
  });

  it.each([
    ['both win', (match) => playPairs(match)],
    ['one gives up and the other wins', (match) => match.giveUp()],
  ])('in two tabs when %s', async (_, end) => {
    const storage = new MemoryStorage();
    const first = await enter(await openTab(storage), daily);
    const second = await enter(await openTab(storage), daily);
    storage.readMs = 100;
    await end(first);
    await playPairs(second);
    await pass(5000);
    expect(storedTally(storage)).toMatchObject(ONCE);
    expect(storage.data.get('records').recent).toMatchObject([{ won: true }]);
  });

  it('when the next game begins before the result could be stored', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    storage.fails = (keys) => keys.includes('records');
    await playPairs(await enter(store, daily));
    await playPairs(await enter(store, daily), 1);
    storage.behave({});
    await pass(5000);
    expect(storedTally(storage)).toMatchObject(ONCE);
    expect(storedMoves(storage, 'daily')).toBe(1);
  });

  it('for all the boards of a Classic run, across reloads between them', async () => {
    const storage = new MemoryStorage();
    for (let level = 1; level <= 7; level++) {
      expect(storage.data.has('records')).toBe(false);
      const match = await enter(await openTab(storage), classic);
      expect(match.setup.level).toBe(level);
      await playPairs(match);
    }
    expect(storage.data.get('records').tallies).toMatchObject({ 'classic/normal': ONCE });
  });

  it('and the same board played again is another game', async () => {
    const store = await openTab();
    await playPairs(await enter(store, daily));
    const again = await enter(store, daily);
    await playPairs(again);
    expect(store.inPlay.tallyBefore).toMatchObject(ONCE);
    expect(store.records.tallies.daily).toMatchObject({ played: 2, won: 2 });
  });
});

describe('settling before a reload', () => {
  it('waits for the result and then for the last move', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    const match = await enter(store, daily);
    storage.commitMs = 200;
    await playPairs(match);
    expect(await awaited(store.sync.settle())).toBe(true);
    expect([storedTally(storage).won, storedMoves(storage, 'daily')]).toEqual([1, 30]);
  });
});

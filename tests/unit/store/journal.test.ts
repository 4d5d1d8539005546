import { describe, expect, it } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import {
  MemoryStorage,
  awaited,
  enter,
  loadMode,
  openTab,
  pass,
  playPairs,
  reloaded,
  storedMoves,
  tabAfterPairs,
  useFakeTime,
  usedStorage,
} from '../../support/device';
import { MODES, daily, journey, midGame } from '../../support/play';

useFakeTime();

const DEAD = { fails: () => true };

/** A new page on the same storage, with what this one could not save. */
async function reload(store, faults = {}, data = store.platform.storage.data) {
  store.closeGame();
  store.platform.presence.left.emit();
  const { journalled } = store.platform.storage;
  const storage = new MemoryStorage(data, journalled).behave(faults);
  const next = await openTab(storage);
  const restore = async () => {
    storage.journalled = new Map(journalled);
    await awaited(next.start(loadMode));
  };
  return { store: next, storage, restore };
}

/** Since storage died: two more pairs of Classic, a new level, a won board and two settings. */
async function playedWithoutStorage() {
  const store = await openTab(await usedStorage());
  store.rememberOptions('snake', { speed: 'fast' });
  const match = await enter(store, classic);
  store.platform.storage.behave(DEAD);
  await playPairs(match, 2);
  await playPairs(await enter(store, journey, '1'), 1);
  await playPairs(await enter(store, daily, '2026-03-01'));
  store.changeSettings({ theme: 'dark' });
  store.rememberOptions('snake', { walls: 'open' });
  return store;
}

async function expectAllStored({ store, storage }) {
  const slots = ['classic', 'journey/1', 'journey/2'];
  expect(slots.map((slot) => storedMoves(storage, slot))).toEqual([5, 1, 1]);
  expect((await reloaded(storage.data, daily)).slot.game.position.status).toBe('won');
  expect(storage.data.get('records').tallies.daily).toMatchObject({ played: 2, won: 2 });
  expect(storage.data.get('settings')).toMatchObject({
    sound: false,
    theme: 'dark',
    options: { snake: { speed: 'fast', walls: 'open' } },
  });
  expect([store.isSaved, store.incident]).toEqual([true, undefined]);
  expect(storage.journalled.size).toBe(0);
}

it('stores every game, result and setting after the reload, and twice is as good as once', async () => {
  const next = await reload(await playedWithoutStorage());
  await expectAllStored(next);
  await next.restore();
  await expectAllStored(next);
});

it('keeps it all through reloads that cure nothing, to be played on and stored later', async () => {
  const first = await reload(await playedWithoutStorage(), DEAD);
  const second = await reload(first.store, DEAD);
  expect(second.storage.journalled.size).toBe(1);
  expect((await enter(second.store, classic)).state.history.done).toHaveLength(5);
  second.store.closeGame();
  second.storage.behave({});
  await pass(5000);
  await expectAllStored(second);
});

it.each(MODES)('carries a game of $id that was never stored', async (mode) => {
  const store = await openTab(new MemoryStorage().behave(DEAD));
  const { setup, moves } = (await midGame(mode)).run;
  const variant = mode.variantOf?.(setup) ?? '';
  const match = await enter(store, mode, variant, setup);
  match.play(moves[0].move);
  const { storage } = await reload(store);
  expect((await reloaded(storage.data, mode, variant)).slot.game.position).toEqual(match.position);
});

it('overwrites no game or setting that the page could never read', async () => {
  const storage = await usedStorage(DEAD);
  const store = await openTab(storage);
  store.changeSettings({ theme: 'dark' });
  await playPairs(await enter(store, classic), 5);
  const { data } = (await reload(store)).storage;
  expect(data.get('game:classic')).toEqual(storage.data.get('game:classic'));
  expect(data.get('records')).toEqual(storage.data.get('records'));
  expect(data.get('settings')).toMatchObject({ sound: false, theme: 'dark' });
});

it('gives way to a game that another tab has played on meanwhile', async () => {
  const store = await playedWithoutStorage();
  const other = await openTab(new MemoryStorage(store.platform.storage.data));
  await playPairs(await enter(other, classic), 1);
  other.closeGame();
  const { storage } = await reload(store, {}, other.platform.storage.data);
  expect([storedMoves(storage, 'classic'), storedMoves(storage, 'journey/1')]).toEqual([4, 1]);
});

it.each([
  null,
  'noise',
  { settings: {}, records: 7, games: [{ follows: [], game: { mode: 'gone' } }] },
  { settings: {}, records: {}, games: [{ follows: [], game: 1 }] },
  { settings: {}, records: {}, games: [{ follows: [], game: { mode: 'classic' } }] },
])('changes nothing for %j', async (noise) => {
  const storage = await usedStorage();
  const before = new Map(storage.data);
  storage.journalled.set('noise', noise);
  await openTab(storage);
  expect([storage.data, storage.journalled.size]).toEqual([before, 0]);
});

it('keeps what each of two tabs could not store', async () => {
  const storage = new MemoryStorage();
  const tabs = [await openTab(storage), await openTab(storage)];
  const matches = [await enter(tabs[0], classic), await enter(tabs[1], daily)];
  storage.behave(DEAD);
  for (const match of matches) await playPairs(match, 2);
  tabs[1].platform.presence.left.emit();
  const next = (await reload(tabs[0])).storage;
  expect([storedMoves(next, 'classic'), storedMoves(next, 'daily')]).toEqual([2, 2]);
});

it('waits for a later start if the code of its game cannot be loaded', async () => {
  const store = await openTab();
  store.platform.storage.journalled = (await cutOff(2)).journalled;
  await awaited(store.start(() => Promise.reject(new Error('No network'))));
  expect(store.platform.storage.journalled.size).toBe(1);
});

it('is removed as soon as the page has stored it all', async () => {
  const store = await tabAfterPairs(daily, 1);
  const { storage, presence } = store.platform;
  storage.commitMs = 100;
  await playPairs(store.inPlay.match, 1);
  presence.left.emit();
  expect(storage.journalled.size).toBe(1);
  await pass(1000);
  expect(storage.journalled.size).toBe(0);
});

/** What a reload leaves behind when one pair was stored and `count` more were still on their way. */
async function cutOff(count) {
  const store = await openTab();
  const { storage, presence } = store.platform;
  const match = await enter(store, daily);
  await playPairs(match, 1);
  storage.behave({ hangs: () => true });
  await playPairs(match, count);
  presence.left.emit();
  return new MemoryStorage(storage.data, storage.journalled);
}

const reopen = async (storage, mode = daily, variant = '') =>
  enter(await openTab(storage), mode, variant);

describe('moves that a reload kept from storage', () => {
  it('are stored at the next start', async () => {
    const storage = await cutOff(2);
    expect(storedMoves(storage, 'daily')).toBe(1);
    await openTab(storage);
    expect([storedMoves(storage, 'daily'), storage.journalled.size]).toEqual([3, 0]);
  });

  it('count the game once if they finish it', async () => {
    const storage = await cutOff(Infinity);
    await openTab(storage);
    expect((await reloaded(storage.data, daily)).slot.game.position.status).toBe('won');
    await reopen(storage);
    expect(storage.data.get('records').tallies.daily).toMatchObject({ played: 1, won: 1 });
  });

  it('are kept if another game is played first', async () => {
    const storage = await cutOff(2);
    expect((await reopen(storage, journey, '1')).position.run.moves).toEqual([]);
    expect((await reopen(storage)).position.run.moves).toHaveLength(3);
  });

  it.each([
    ['a move', (match) => playPairs(match, 1), 2],
    ['a restart', (match) => match.restart(), 0],
    ['a restart and a win', (match) => match.restart().then(() => playPairs(match)), 0],
  ])('never undo %s made since', async (_, act, moves) => {
    const storage = await cutOff(5);
    const { journalled } = storage;
    storage.journalled = new Map();
    await act(await reopen(storage));
    await pass();
    storage.journalled = journalled;
    expect((await reopen(storage)).position.run.moves).toHaveLength(moves);
  });

  it('count a game that an earlier release left without its result', async () => {
    const { data, journalled } = await cutOff(Infinity);
    const [{ games }] = journalled.values();
    const lone = { follows: [data.get('game:daily').stamp], game: games[0].game };
    const storage = new MemoryStorage(data, [['parting', lone]]);
    await openTab(storage);
    expect(storedMoves(storage, 'daily')).toBe(30);
    expect(storage.data.get('records').tallies.daily).toMatchObject({ played: 1, won: 1 });

    // That release left it there even if the game was stored after all.
    await playPairs(await reopen(storage), 1);
    storage.journalled.set('parting', lone);
    expect((await openTab(storage)).incident).toBeUndefined();
    expect([storedMoves(storage, 'daily'), storage.journalled.size]).toEqual([1, 0]);
  });

  it('are refused if one is illegal', async () => {
    const storage = await cutOff(2);
    const [{ games }] = storage.journalled.values();
    games[0].game.run.moves[2].move.pair = [0, 0];
    expect((await reopen(storage)).position.run.moves).toHaveLength(1);
  });
});

it('is not written when only the clock is unsaved', async () => {
  const store = await tabAfterPairs(daily, 2);
  await pass(300);
  store.platform.presence.left.emit();
  expect(store.platform.storage.journalled.size).toBe(0);
});

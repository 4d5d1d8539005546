import { expect, it } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import { collectUnsaved, restoreUnsaved } from '../../../src/store/unsaved';
import {
  MemoryStorage,
  enter,
  openTab,
  pass,
  playPairs,
  reloaded,
  storedMoves,
  useFakeTime,
  usedStorage,
} from '../../support/device';
import { MODES, daily, journey, midGame } from '../../support/play';

useFakeTime();

const DEAD = { fails: () => true };

/** A new page on the same storage, with what this one could not save. */
async function reload(store, faults = {}, data = store.platform.storage.data) {
  store.closeGame();
  const carried = JSON.parse(JSON.stringify(collectUnsaved(store)));
  const next = await openTab(new MemoryStorage(data).behave(faults));
  const restore = async () => {
    await restoreUnsaved(next, carried, async (id) => MODES.find((mode) => mode.id === id));
    await pass();
  };
  await restore();
  return { store: next, storage: next.platform.storage, restore };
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
  { settings: {}, records: 7, games: [{ mode: 'gone', variant: '', follows: [], game: {} }] },
  { settings: {}, records: {}, games: [{ mode: 'classic', variant: '', follows: [], game: 1 }] },
])('changes nothing for %j', async (noise) => {
  const storage = await usedStorage();
  const before = new Map(storage.data);
  const store = await openTab(storage);
  await restoreUnsaved(store, noise, async (id) => MODES.find((mode) => mode.id === id));
  await pass();
  expect(storage.data).toEqual(before);
});

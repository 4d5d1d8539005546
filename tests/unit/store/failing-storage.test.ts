import { describe, expect, it, vi } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import {
  MemoryStorage,
  awaited,
  enter,
  openTab,
  pass,
  playPairs,
  reloaded,
  storedMoves,
  useFakeTime,
  usedStorage,
} from '../../support/device';
import { MODES, daily, midGame } from '../../support/play';

useFakeTime();

const FAULTS = [
  ['fails', { fails: () => true }],
  ['never answers', { hangs: () => true }],
  ['reads late', { readMs: 20_000 }],
];

async function heal(storage) {
  storage.behave({});
  await pass(30_000);
}

describe.each(FAULTS)('storage that %s', (_, fault) => {
  it('leaves a game playable, says so, and saves it once it can', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    const match = await enter(store, classic);
    storage.behave(fault);
    await playPairs(match, 2);
    await pass(6000);
    expect(store.isSaved).toBe(false);
    expect(match.state.history.done).toHaveLength(2);

    match.pause();
    await heal(storage);
    expect(store.isSaved).toBe(true);
    expect((await reloaded(storage.data, classic)).slot.game.position).toEqual(match.position);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('keeps unsaved games on the menu, to be continued', async () => {
    const store = await openTab(new MemoryStorage().behave(fault));
    for (const mode of [classic, daily]) await playPairs(await enter(store, mode), 1);
    store.closeGame();
    expect(store.savedGames.bookmarks.map(({ mode }) => mode).sort()).toEqual(['classic', 'daily']);
    expect((await enter(store, classic)).state.history.done).toHaveLength(1);
  });

  it('is never overwritten by a game that began without it', async () => {
    const storage = await usedStorage(fault);
    const before = storage.data.get('game:classic');
    const store = await openTab(storage);
    const match = await enter(store, classic);
    await playPairs(match, 5);

    await heal(storage);
    expect(storage.data.get('game:classic')).toEqual(before);
    expect(match.position.run).toEqual(before.run);
    expect(match.isPaused).toBe(true);
    expect(store.incident).toBe('overtaken');
  });

  it('gains the settings and results made without it, and keeps its own', async () => {
    const storage = await usedStorage(fault);
    const store = await openTab(storage);
    store.changeSettings({ theme: 'dark' });
    await playPairs(await enter(store, daily, '2026-03-01'));
    expect(store.records.tallies.daily.won).toBe(1);

    await heal(storage);
    expect(storage.data.get('settings')).toMatchObject({ sound: false, theme: 'dark' });
    expect(storage.data.get('records').tallies.daily.won).toBe(2);
    expect(store.records).toEqual(storage.data.get('records'));
    expect(store.savedGames.bookmarks).toMatchObject([{ mode: 'classic' }, { mode: 'journey' }]);
  });

  it('is not reported as settled or erased', async () => {
    const store = await openTab(await usedStorage(fault));
    store.changeSettings({ theme: 'dark' });
    expect(await awaited(store.sync.settle())).toBe(false);
    expect(await awaited(store.eraseEverything())).toBe(false);
    expect(store.settings.theme).toBe('dark');
  });
});

describe('storage that is missing', () => {
  it.each(MODES)('lets $id be played, left and continued', async (mode) => {
    const store = await openTab(new MemoryStorage().behave({ fails: () => true }));
    const { setup, moves } = (await midGame(mode)).run;
    const variant = mode.variantOf?.(setup) ?? '';
    expect((await enter(store, mode, variant, setup)).play(moves[0].move)).toBe(true);
    store.closeGame();
    expect((await enter(store, mode, variant)).position.run.moves[0].move).toEqual(moves[0].move);
  });
});

describe('storage that is slow', () => {
  it.each([
    ['reads', { readMs: 2000 }],
    ['reads', { readMs: 5000 }],
    ['reads', { readMs: 8000 }],
    ['commits', { commitMs: 2000 }],
    ['commits', { commitMs: 5000 }],
    ['commits', { commitMs: 8000 }],
  ])('catches up and comes to rest although all %s stay slow: %j', async (_, slowness) => {
    const storage = new MemoryStorage().behave(slowness);
    const store = await openTab(storage);
    const match = await enter(store, daily);
    store.changeSettings({ sound: false });
    for (let pair = 0; pair < 5; pair++) {
      await playPairs(match, 1);
      await pass(1000);
    }
    match.pause();
    await pass(600_000);
    expect(storedMoves(storage, 'daily')).toBe(5);
    expect(store.isSaved).toBe(true);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('does not let the late success of one move hide the loss of the next', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    const match = await enter(store, daily);
    storage.commitMs = 2500;
    await playPairs(match, 1);
    storage.hangs = () => true;
    await playPairs(match, 1);
    match.pause();
    await pass(8000);
    expect([storedMoves(storage, 'daily'), store.isSaved]).toEqual([1, false]);

    await heal(storage);
    expect([storedMoves(storage, 'daily'), store.isSaved]).toEqual([2, true]);
  });

  it('writes a burst of moves together, and says nothing while it keeps up', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    const match = await enter(store, daily);
    const news = [];
    store.changed.listen(() => news.push(store.isSaved));
    Object.assign(storage, { commitMs: 300, history: [] });
    for (let pair = 0; pair < 10; pair++) await playPairs(match, 1);
    match.pause();

    expect(await awaited(store.sync.settle())).toBe(true);
    const writes = new Set(storage.history.map((data) => data.get('game:daily')));
    expect([...writes].map(({ run }) => run.moves.length)).toEqual([1, 10]);
    expect(news).not.toContain(false);
  });

  it.each([{ readMs: 2000 }, { readMs: 4000 }, { readMs: 4000, commitMs: 4000 }])(
    'is waited for, and never called failing: %j',
    async (slowness) => {
      const storage = await usedStorage(slowness);
      const store = await openTab(storage);
      const news = [store.isSaved];
      store.changed.listen(() => news.push(store.isSaved));
      expect(store.settings.sound).toBe(false);
      expect(store.savedGames.bookmarks).toMatchObject([{ mode: 'classic' }, { mode: 'journey' }]);

      const match = await enter(store, classic);
      expect(match.state.history.done).toHaveLength(3);
      for (let pair = 0; pair < 5; pair++) {
        await playPairs(match, 1);
        await pass(3000);
      }
      match.pause();
      expect(await awaited(store.sync.settle())).toBe(true);
      expect(storedMoves(storage, 'classic')).toBe(8);
      expect(news).not.toContain(false);
    },
  );

  it('shows settings and saved games that arrive after the start', async () => {
    const store = await openTab(await usedStorage({ readMs: 7000 }));
    expect([store.settings.sound, store.savedGames.bookmarks]).toEqual([true, []]);
    await pass(30_000);
    expect(store.settings.sound).toBe(false);
    expect(store.savedGames.bookmarks).toMatchObject([{ mode: 'classic' }, { mode: 'journey' }]);
  });
});

describe('storage that is silent', () => {
  it('holds a game up for several seconds in all, and then says so', async () => {
    const storage = await usedStorage({ hangs: () => true });
    const start = Date.now();
    const store = await openTab(storage);
    await enter(store, classic);
    expect(Date.now() - start).toBeLessThan(7000);
    expect(store.isSaved).toBe(false);
  });

  it('is noticed when it loses one write and answers later ones', async () => {
    const storage = new MemoryStorage();
    const store = await openTab(storage);
    await enter(store, classic);
    storage.hangs = (keys) => keys.includes('settings');
    store.changeSettings({ sound: false });
    await pass(6000);
    expect(store.isSaved).toBe(false);
  });
});

describe('a list of saved games that cannot be read', () => {
  it('is read again without the player doing anything', async () => {
    const storage = await usedStorage({ fails: (keys) => keys.length === 0 });
    const store = await openTab(storage);
    await pass(5000);
    expect(store.savedGames.bookmarks).toEqual([]);
    await heal(storage);
    expect(store.savedGames.bookmarks).toMatchObject([{ mode: 'classic' }, { mode: 'journey' }]);
  });
});

describe('erasing', () => {
  it('leaves nothing, not even what was waiting to be saved', async () => {
    const storage = await usedStorage();
    const store = await openTab(storage);
    storage.fails = (keys) => keys.length > 0;
    store.changeSettings({ theme: 'dark' });
    await playPairs(await enter(store, daily));
    await playPairs(await enter(store, classic), 1);
    store.closeGame();

    expect(await awaited(store.eraseEverything())).toBe(true);
    await heal(storage);
    expect([...storage.data.keys()]).toEqual([]);
    expect([store.settings.theme, store.records.recent, store.savedGames.bookmarks]).toEqual([
      'auto',
      [],
      [],
    ]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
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
} from '../../support/device';
import { daily, journey } from '../../support/play';

useFakeTime();

/** Two tabs on one storage, both with the daily board open after its first pair. */
async function twoTabs() {
  const storage = new MemoryStorage();
  const [left, right] = [await openTab(storage), await openTab(storage)];
  const first = await enter(left, daily);
  await playPairs(first, 1);
  first.pause();
  const second = await enter(right, daily);
  second.pause();
  return { storage, left, right, first, second };
}

describe('a stale tab', () => {
  it('takes up the newer game, paused, when the player returns to it', async () => {
    const { left, first, second } = await twoTabs();
    await playPairs(second, 2);
    left.platform.presence.returned.emit();
    await pass();
    expect(first.position).toEqual(second.position);
    expect([first.isPaused, left.incident]).toEqual([true, 'overtaken']);
    left.closeGame();
    expect(left.incident).toBeUndefined();
  });

  it.each([
    ['resumes', (match) => match.resume()],
    ['moves', (match) => playPairs(match, 1)],
    ['undoes', (match) => match.play({ type: 'undo' })],
    ['restarts', (match) => match.restart()],
    ['gives up', (match) => match.giveUp()],
  ])('undoes no move when it %s', async (_, act) => {
    const { storage, first, second } = await twoTabs();
    await playPairs(second, 2);
    await act(first);
    await pass(5000);
    expect(storedMoves(storage, 'daily')).toBe(3);
    expect(first.position).toEqual(second.position);
  });

  it('does not bring back a finished game', async () => {
    const { storage, first, second } = await twoTabs();
    await playPairs(second);
    await playPairs(first, 1);
    expect(first.position.status).toBe('won');
    expect(storage.data.has('bookmark:daily')).toBe(false);
  });

  it('takes up time that the other tab has used, without any news', async () => {
    const { left, first, second } = await twoTabs();
    second.resume();
    await pass(4000);
    second.pause();
    await awaited(left.refresh());
    expect([first.position.run.elapsed, left.incident]).toEqual([4000, undefined]);
  });

  it('stays in play when Resume is what finds that time', async () => {
    const { storage, first, second } = await twoTabs();
    second.resume();
    await pass(4000);
    second.pause();
    await pass();

    first.resume();
    await pass(1000);
    expect(first.isPaused).toBe(false);
    first.pause();
    expect(first.elapsed).toBe(5000);
    await playPairs(first, 1);
    expect(storedMoves(storage, 'daily')).toBe(2);
  });

  it('stays in play when that time is stored after Resume', async () => {
    const { first, second } = await twoTabs();
    second.resume();
    await pass(4000);
    first.resume();
    await pass(100);
    second.pause();
    await pass(3000);
    expect(first.isPaused).toBe(false);
    expect(first.elapsed).toBeGreaterThan(second.elapsed);
  });

  it('may start a new game after one that the other tab has finished', async () => {
    const { storage, left, second } = await twoTabs();
    await playPairs(second);
    left.startGame(left.inPlay.slot, await left.createSetup(daily, '2026-02-01'));
    await pass();
    expect(storage.data.get('game:daily').run.setup.date).toBe('2026-02-01');
  });
});

describe('two tabs', () => {
  it('let a move outrank a clock that runs in the other', async () => {
    const { storage, first, second } = await twoTabs();
    second.resume();
    await pass(5000);
    await playPairs(first, 1);
    await pass(5000);
    expect(storedMoves(storage, 'daily')).toBe(2);
    expect(second.position.run.moves).toHaveLength(2);
  });

  it('keep both of their settings, results and games', async () => {
    const storage = new MemoryStorage().behave({ commitMs: 50 });
    const [left, right] = [await openTab(storage), await openTab(storage)];
    const matches = [await enter(left, journey, '1'), await enter(right, journey, '2')];
    left.changeSettings({ sound: false });
    right.changeSettings({ theme: 'dark' });
    await Promise.all(matches.map((match) => playPairs(match)));
    await enter(left, classic);
    await enter(right, daily);
    await pass(1000);

    const store = await openTab(storage);
    expect(store.settings).toMatchObject({ sound: false, theme: 'dark' });
    expect(Object.keys(store.records.tallies).sort()).toEqual(['journey/1', 'journey/2']);
    expect(store.savedGames.bookmarks.map(({ mode }) => mode).sort()).toEqual(['classic', 'daily']);
  });

  it('never take back a stored move and end up agreeing, whatever storage does', async () => {
    const ACTIONS = {
      move: ({ match }) => playPairs(match, 1),
      resume: ({ match }) => match.resume(),
      leave: ({ store }) => store.platform.presence.left.emit(),
      return: ({ store }) => store.platform.presence.returned.emit(),
    };
    const WEATHER = {
      fine: {},
      failing: { fails: () => true },
      silent: { hangs: () => true },
      denying: { deniesCommit: () => true },
      'slow to read': { readMs: 1700 },
      'slow to commit': { commitMs: 1700 },
    };
    const step = fc.record({
      tab: fc.nat(1),
      action: fc.constantFrom('move', ...Object.keys(ACTIONS)),
      weather: fc.constantFrom('fine', ...Object.keys(WEATHER)),
      waitMs: fc.constantFrom(0, 300, 2000),
    });

    const property = async (steps) => {
      const { storage, left, right, first, second } = await twoTabs();
      const tabs = [
        { store: left, match: first },
        { store: right, match: second },
      ];
      for (const { tab, action, weather, waitMs } of steps) {
        storage.behave(WEATHER[weather]);
        await ACTIONS[action](tabs[tab]);
        await pass(waitMs);
      }
      storage.behave({});
      for (const { match } of tabs) match.pause();
      await pass(10_000);
      expect([
        left.isSaved,
        right.isSaved,
        left.inPlay.slot.isDirty,
        right.inPlay.slot.isDirty,
      ]).toEqual([true, true, false, false]);

      const saves = storage.history.flatMap((data) => data.get('game:daily') ?? []);
      saves.slice(1).forEach(({ run }, index) => {
        const earlier = saves[index].run.moves;
        expect(run.moves.slice(0, earlier.length)).toEqual(earlier);
      });
      await awaited(Promise.all([left.refresh(), right.refresh()]));
      const { run } = (await reloaded(storage.data, daily)).slot.game.position;
      expect(run.moves).toEqual(saves.at(-1).run.moves);
      for (const { match } of tabs) expect(match.position.run).toEqual(run);
    };
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14, size: 'max' }), property),
      { numRuns: 100 },
    );
  });
});

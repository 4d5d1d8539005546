import { describe, expect, it, vi } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import { addressBoard } from '../../../src/modes/board/rules';
import { deviceClock } from '../../../src/platform/clock';
import { decideOpening } from '../../../src/store/opening';
import { Stopwatch } from '../../../src/core/stopwatch';
import {
  awaited,
  enter,
  openTab,
  pass,
  playPairs,
  reloaded,
  storedMoves,
  tabAfterPairs,
  useFakeTime,
} from '../../support/device';
import { daily, journey, pair, winningMoves } from '../../support/play';

useFakeTime();

const elapsed = (match) => match.position.run.elapsed;

const storedElapsed = async ({ platform }) =>
  (await reloaded(platform.storage.data, daily)).slot.game.position.run.elapsed;

describe('the clock', () => {
  function readingsAfter(gaps) {
    let now = 5000;
    const clock = new Stopwatch({ ...deviceClock, now: () => now }, vi.fn());
    clock.setRunning(true);
    return gaps.map((gap) => {
      now += gap;
      return clock.read();
    });
  }

  it('counts a freeze or a sleep as one second', () => {
    expect(readingsAfter([200, 1000, 1001, 8 * 3_600_000, 200])).toEqual([
      200, 1000, 1000, 1000, 200,
    ]);
  });

  it('reads whole milliseconds and loses no fraction', () => {
    expect(readingsAfter([16.75, 16.75, 16.75, 16.75])).toEqual([16, 17, 17, 17]);
  });

  it.each([-1, 1])('ignores a date that jumps by %d day', async (days) => {
    const match = await enter(await openTab(), daily);
    await pass(1000);
    vi.setSystemTime(Date.now() + days * 86_400_000);
    await pass(1000);
    expect(elapsed(match)).toBe(2000);
  });

  it('stops, with no timer left, when the player leaves, and does not start on return', async () => {
    const store = await openTab();
    const match = await enter(store, daily);
    await pass(1234);
    store.platform.presence.left.emit();
    await pass();
    expect(vi.getTimerCount()).toBe(0);
    store.platform.presence.returned.emit();
    await pass(60_000);
    expect([match.isPaused, elapsed(match)]).toEqual([true, 1234]);
    expect(await storedElapsed(store)).toBe(1234);
  });

  it('does not start in a hidden page', async () => {
    const store = await openTab();
    store.platform.presence.isHidden = () => true;
    const match = await enter(store, daily);
    await pass(5000);
    expect([match.isPaused, elapsed(match)]).toEqual([true, 0]);
  });

  it('is never stored more than a second behind', async () => {
    const store = await openTab();
    await enter(store, daily);
    for (let now = 50; now < 5000; now += 50) {
      await pass(50);
      expect(now - (await storedElapsed(store))).toBeLessThan(1000);
    }
  });

  it('redraws nothing but the timer', async () => {
    const match = await enter(await openTab(), daily);
    const [changed, ticked] = [vi.fn(), vi.fn()];
    match.changed.listen(changed);
    match.ticked.listen(ticked);
    await pass(2000);
    expect([changed.mock.calls.length, ticked.mock.calls.length]).toEqual([0, 10]);
  });

  it('waits for a newcomer’s first pair', async () => {
    const match = await enter(await openTab(), classic);
    await pass(5000);
    await playPairs(match, 1);
    await pass(1000);
    expect(elapsed(match)).toBe(1000);
  });
});

describe('a game in play', () => {
  it('shuffles on resuming, if a kill came between a dead end and its free shuffle', async () => {
    const store = await openTab();
    const stuck = { ...(await store.createSetup(classic, '')), board: 'AB-BA' };
    const match = await enter(store, classic, '', stuck);
    expect(match.position.run.moves.map(({ move }) => move.type)).toEqual(['shuffle']);
  });

  it('stores each move at once, at the time it was made, and no illegal one', async () => {
    const store = await openTab();
    const match = await enter(store, daily);
    await pass(123);
    expect(match.play(pair(0, 0))).toBe(false);
    await playPairs(match, 1);
    const { slot } = await reloaded(store.platform.storage.data, daily);
    expect(slot.game.position.run.moves).toMatchObject([{ at: 123 }]);
  });

  it('comes back paused', async () => {
    const store = await tabAfterPairs(daily, 1);
    const again = await reloaded(store.platform.storage.data, daily);
    const { match } = again.store.openGame(again.slot);
    await pass(5000);
    expect([match.isPaused, elapsed(match)]).toEqual([true, 0]);
  });

  it('stores Classic’s free shuffle together with the pair that needed it', async () => {
    const store = await openTab();
    const setup = { ...(await store.createSetup(classic, '')), board: 'AB.C-BA.C' };
    const match = await enter(store, classic, '', setup);
    match.play(pair(3, 7));
    await pass();
    const counts = store.platform.storage.history.map(
      (data) => data.get('game:classic')?.run.moves.length,
    );
    expect([match.state.isDeadEnd, counts.at(-2), counts.at(-1)]).toEqual([false, 0, 2]);
  });

  it('takes no late move once it is closed, which would land on the next game', async () => {
    const store = await openTab();
    const old = await enter(store, daily);
    store.startGame(store.inPlay.slot, await store.createSetup(daily, '2026-02-01'));
    expect(old.play(winningMoves(old.state)[0])).toBe(false);
    await pass();
    expect(store.platform.storage.data.get('game:daily').run.setup.date).toBe('2026-02-01');
  });
});

describe('slots', () => {
  it('are one for each mode and each Journey level, listed most recent first', async () => {
    const store = await openTab();
    for (const [mode, variant] of [
      [journey, '1'],
      [classic, ''],
      [journey, '2'],
      [journey, '1'],
    ]) {
      await playPairs(await enter(store, mode, variant), 1);
      store.closeGame();
      await pass(10);
    }
    const { storage } = store.platform;
    expect((await openTab(storage)).savedGames.bookmarks.map(({ slot }) => slot)).toEqual([
      'journey/1',
      'journey/2',
      'classic',
    ]);
    expect(storedMoves(storage, 'journey/1')).toBe(2);
  });

  it('are one for all boards opened by address', async () => {
    const store = await openTab();
    await playPairs(await enter(store, addressBoard, 'still/AABB'), 1);
    const slot = await awaited(store.savedGames.open(addressBoard, 'down/AABB'));
    expect(['still/AABB', 'down/AABB'].map((variant) => decideOpening(slot, { variant }))).toEqual([
      'resume',
      'start',
    ]);
  });
});

describe('settings', () => {
  it('drop a change that could not be read back, and keep the rest', async () => {
    const store = await openTab();
    store.changeSettings({ name: 'Mei' });
    store.changeSettings({ name: 'x'.repeat(500) });
    await pass();
    expect((await openTab(store.platform.storage)).settings.name).toBe('Mei');
  });
});

import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import {
  enter,
  openTab,
  pass,
  playPairs,
  reloaded,
  storedMoves,
  tabAfterPairs,
  useFakeTime,
} from '../../support/device';
import { daily } from '../../support/play';

useFakeTime();

const spareOf = ({ platform }, key) => platform.storage.data.get(`spare:${key}`);

describe('the spare copy', () => {
  it('of a game is the save before the last move, however long the clock runs', async () => {
    const store = await openTab();
    const match = await enter(store, daily);
    for (const moves of [0, 1, 2]) {
      await playPairs(match, 1);
      await pass(3000);
      expect(spareOf(store, 'game:daily').run.moves).toHaveLength(moves);
    }
  });

  it('of a game from an earlier visit is the save that was found', async () => {
    const earlier = await tabAfterPairs(daily, 2);
    earlier.closeGame();
    const found = earlier.platform.storage.data.get('game:daily');
    const store = await openTab(earlier.platform.storage);
    await playPairs(await enter(store, daily), 1);
    expect(spareOf(store, 'game:daily')).toEqual(found);
  });

  it('outlasts any number of bad writes', async () => {
    // A mode with a fault: it plays Undo, but cannot read it back.
    const faulty = { ...daily, moveSchema: v.looseObject({ type: v.literal('pair') }) };
    const store = await openTab();
    const match = await enter(store, faulty);
    await playPairs(match, 2);
    match.play({ type: 'undo' });
    for (let pair = 0; pair < 3; pair++) await playPairs(match, 1);

    const again = await reloaded(store.platform.storage.data, faulty);
    expect(again.slot.game.position.run.moves).toHaveLength(2);
    expect(again.store.incident).toBe('recovered');
    expect(store.platform.logError).toHaveBeenCalled();
  });

  it('does not take an open game back, when the save that it was read from is damaged', async () => {
    const earlier = await openTab();
    const first = await enter(earlier, daily);
    for (let pair = 0; pair < 5; pair++) await playPairs(first, 1);
    earlier.closeGame();
    const { storage } = earlier.platform;
    const match = await enter(await openTab(storage), daily);
    storage.data.set('game:daily', 'noise');
    await playPairs(match, 1);
    expect([match.position.run.moves.length, storedMoves(storage, 'daily')]).toEqual([6, 6]);
  });

  it.each([
    ['a finished game', (store) => enter(store, daily), []],
    ['an unfinished game', () => undefined, ['daily']],
  ])('of %s brings the right bookmark with it', async (_, afterGivingUp, slots) => {
    const store = await openTab();
    (await enter(store, daily)).giveUp();
    await pass();
    await afterGivingUp(store);
    const { data } = store.platform.storage;
    data.set('game:daily', 'noise');
    const { storage } = (await reloaded(data, daily)).store.platform;
    expect((await openTab(storage)).savedGames.bookmarks.map(({ slot }) => slot)).toEqual(slots);
  });

  it('is of the new game, though its first write only seemed to fail', async () => {
    const store = await tabAfterPairs(daily);
    store.platform.storage.deniesCommit = () => true;
    const match = await enter(store, daily, '2026-02-01');
    store.platform.storage.behave({});
    await pass(5000);
    await playPairs(match, 1);
    expect(spareOf(store, 'game:daily').run.setup.date).toBe('2026-02-01');
  });

  it('of the settings is the value before the last real change', async () => {
    const store = await openTab();
    for (const theme of ['light', 'dark', 'dark']) {
      store.changeSettings({ theme });
      await pass();
    }
    expect(spareOf(store, 'settings').theme).toBe('light');
  });

  it('of the records is the value before the last result', async () => {
    const store = await openTab();
    for (let game = 0; game < 3; game++) await playPairs(await enter(store, daily));
    expect(spareOf(store, 'records').tallies.daily.won).toBe(2);
  });
});

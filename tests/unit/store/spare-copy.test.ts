import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { daily } from '../../../src/modes/daily/rules';
import { enter, openTab, pass, playPairs, reloaded, useFakeTime } from '../../support/device';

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
    const earlier = await openTab();
    await playPairs(await enter(earlier, daily), 2);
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

import { describe, expect, it, vi } from 'vitest';
import { memory } from '../../../src/modes/memory/rules';
import { enter, openTab, pass, reloaded, tabAfterPairs, useFakeTime } from '../../support/device';
import { daily } from '../../support/play';

useFakeTime();

/** The keys that the clock's transactions read and write in three seconds, and the bytes written. */
async function clockTrafficAfter(pairs) {
  const store = await tabAfterPairs(daily, pairs);
  const { storage } = store.platform;
  const transact = storage.transact.bind(storage);
  const traffic = { read: new Set(), written: new Set(), largest: 0 };
  vi.spyOn(storage, 'transact').mockImplementation((keys, edit) =>
    transact(keys, ({ get, set }) => {
      for (const key of keys) traffic.read.add(key);
      const watchedSet = (key, value) => {
        traffic.written.add(key);
        traffic.largest = Math.max(traffic.largest, JSON.stringify(value).length);
        set(key, value);
      };
      return edit({ get, set: watchedSet });
    }),
  );
  await pass(3000);
  // The pause that ends it also writes the records.
  const inPlay = structuredClone(traffic);
  store.closeGame();
  return inPlay;
}

describe('the saved clock', () => {
  it('is a small write that neither reads nor writes the run', async () => {
    const short = await clockTrafficAfter(1);
    expect(await clockTrafficAfter(20)).toEqual(short);
    expect([...short.read]).toEqual(['clock:daily']);
    expect([...short.written]).toEqual(['clock:daily', 'bookmark:daily']);
    expect(short.largest).toBeLessThan(150);
  });

  it.each([
    ['noise', () => 'noise'],
    ['the clock of another save', (clock) => ({ ...clock, stamp: 'other.1' })],
    ['a time that would end the game', (clock) => ({ ...clock, elapsed: 3_600_000 })],
  ])('as %s costs only the time since the last move', async (_, damage) => {
    const store = await openTab();
    const match = await enter(store, memory);
    await pass(1000);
    match.play(0);
    await pass(5000);
    match.pause();
    await pass();
    const { data } = store.platform.storage;
    const reopened = async () => (await reloaded(data, memory)).slot.game.position.run;
    expect(await reopened()).toMatchObject({ elapsed: 6000, moves: [{ move: 0 }] });
    data.set('clock:memory', damage(data.get('clock:memory')));
    expect(await reopened()).toMatchObject({ elapsed: 1000, moves: [{ move: 0 }] });
  });

  it('does not hide the ending of an older release’s tab, which writes no clock', async () => {
    const store = await openTab();
    const match = await enter(store, daily);
    match.pause();
    await pass();
    const { data } = store.platform.storage;
    const save = data.get('game:daily');
    data.set('game:daily', { ...save, stamp: 'old.1', run: { ...save.run, gaveUp: true } });
    data.delete('bookmark:daily');
    match.resume();
    await pass();
    expect([match.isOver, data.has('bookmark:daily')]).toEqual([true, false]);
  });

  it('brings the whole game back when storage has been emptied under it', async () => {
    const store = await tabAfterPairs(daily, 2);
    store.platform.storage.data.clear();
    await pass(1000);
    const { slot } = await reloaded(store.platform.storage.data, daily);
    expect(slot.game.position.run).toMatchObject({ elapsed: 800, moves: { length: 2 } });
  });
});

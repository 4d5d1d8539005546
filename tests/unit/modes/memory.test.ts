import { describe, expect, it } from 'vitest';
import { memory } from '../../../src/modes/memory/rules';
import { enter, openTab, pass, reloaded, useFakeTime } from '../../support/device';

useFakeTime();

describe('Memory on the clock', () => {
  it('gives no free look across a reload', async () => {
    const store = await openTab();
    const match = await enter(store, memory);
    const { cards } = match.setup;
    const other = cards.findIndex((face) => face !== cards[0]);
    const stored = async () => {
      await pass();
      return (await reloaded(store.platform.storage.data, memory)).slot.game.position.state;
    };

    match.play(0);
    expect((await stored()).turned).toEqual([0]);
    for (const place of [other, 0, other]) match.play(place);
    expect(await stored()).toMatchObject({ setup: { cards }, tries: 2, mistakes: 1 });
  });

  it('runs out of time only while it is played, and counts as a loss', async () => {
    const store = await openTab();
    const match = await enter(store, memory);
    await pass(59_000);
    match.pause();
    await pass(600_000);
    expect(store.savedGames.bookmarks).toMatchObject([{ mode: 'memory', timeLeftMs: 1000 }]);

    match.resume();
    await pass(1000);
    expect(match.state.loss).toBe('time');
    expect(store.records.tallies).toEqual({ 'memory/3x4': { played: 1, won: 0 } });
  });

  it('deals from the remembered options', async () => {
    const store = await openTab();
    const options = { size: '5x6', seconds: 'off', mistakes: 3, strict: true, pictures: 'home' };
    store.rememberOptions('memory', options);
    expect((await enter(store, memory)).setup).toMatchObject({
      width: 5,
      height: 6,
      limitMs: null,
      mistakeLimit: 3,
      strict: true,
      pictures: 'home',
    });
  });
});

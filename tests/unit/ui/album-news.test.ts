import { describe, expect, it } from 'vitest';
import { postcardOf, postcards } from '../../../src/modes/journey/postcards';
import { landscapeOf } from '../../../src/ui/album/landscapes';
import { mergeRecords } from '../../../src/store/merge-records';
import { takeNews, takeUnseen } from '../../../src/ui/album/news';
import { finishedBy } from '../../../src/ui/album/postcards/postcard';
import { albumOf } from '../../support/album';
import { MemoryStorage, enter, openTab, pass, playPairs, useFakeTime } from '../../support/device';
import { journey } from '../../support/play';
import { afterLevels, withStars } from '../../support/records';

useFakeTime();

async function storeWith(records, storage) {
  const store = await openTab(storage);
  void store.storedRecords.edit((stored) => mergeRecords(stored, records));
  await pass();
  return store;
}

const newsOn = (store, occasion) => takeNews(albumOf(store), store, occasion).map(({ id }) => id);

describe('news', () => {
  it('belongs to the first occasion that asks, through a reload too', async () => {
    const storage = new MemoryStorage();
    expect(newsOn(await storeWith(withStars([3, 3]), storage), 'first')).toEqual([
      'jade',
      'first-steps',
    ]);
    await pass();
    const reloaded = await openTab(storage);
    expect(newsOn(reloaded, 'second')).toEqual([]);
    expect(newsOn(reloaded, 'first')).toEqual(['jade', 'first-steps']);
  });

  it('has no reward one star early', async () => {
    expect(newsOn(await storeWith(withStars([3])), 'first')).toEqual(['first-steps']);
  });

  it('ends in the Album, and an older backup does not bring it back', async () => {
    const store = await storeWith(withStars([3, 3]));
    newsOn(store, 'menu');
    const backup = store.records;
    expect(takeUnseen(albumOf(store), store)).toHaveLength(2);
    expect(takeUnseen(albumOf(store), store)).toEqual([]);
    expect(newsOn(store, 'menu')).toEqual([]);
    expect(mergeRecords(store.records, backup)).toEqual(store.records);
  });
});

describe('a result', () => {
  const finished = (stars, starsBefore) =>
    finishedBy({ postcard: postcardOf(withStars(stars), 0), index: 9, starsBefore });
  const nine = Array(9).fill(3);

  it('celebrates the tenth piece and the thirtieth star once each', () => {
    expect(finished([0, ...nine], 0)).toBeUndefined();
    expect(finished([...nine, 1], 0)).toBe('postcard');
    expect(finished([...nine, 2], 1)).toBeUndefined();
    expect(finished([...nine, 3], 2)).toBe('frame');
    expect(finished([...nine, 3], 3)).toBeUndefined();
  });

  it('knows whether its own endless level had a piece', async () => {
    const store = await storeWith(afterLevels(161));
    const starsBefore = async (level) => {
      await playPairs(await enter(store, journey, level));
      return store.inPlay.tallyBefore.stars;
    };
    expect([await starsBefore('166'), await starsBefore('161')]).toEqual([0, 3]);
  });
});

describe('postcards', () => {
  it('of the endless road are listed once begun, the latest first', () => {
    const further = postcards.further(afterLevels(172));
    expect(further.map(({ name, stars }) => [name, stars.filter(Boolean).length])).toEqual([
      ['Endless Road 18', 2],
      ['Endless Road 17', 10],
    ]);
  });

  it('on the menu follow the Journey, unless a whole one is chosen', async () => {
    const store = await storeWith(afterLevels(25));
    const shown = (postcard) => {
      store.changeSettings({ postcard });
      return postcards.onMenu(store);
    };
    expect([0, 1, 4, 10 ** 9].map(shown)).toEqual([2, 0, 2, 2].map(landscapeOf));
  });
});

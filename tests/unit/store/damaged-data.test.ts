import { describe, expect, it } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import {
  awaited,
  enter,
  openTab,
  pass,
  playPairs,
  storedMoves,
  useFakeTime,
  usedStorage,
} from '../../support/device';
import { journey } from '../../support/play';

useFakeTime();

const bothCopies = (key) => [key, `spare:${key}`];

/** Starts the app, and reads all that `usedStorage` holds. */
async function contentsOf(storage) {
  const store = await openTab(storage);
  const moves = async (mode, variant) =>
    (await awaited(store.savedGames.open(mode, variant))).game?.position.run.moves.length ?? 0;
  return {
    settings: Number(!store.settings.sound),
    records: store.records.recent.length,
    'game:journey/2': await moves(journey, '2'),
    'game:classic': await moves(classic, ''),
    incident: store.incident,
  };
}

const WHOLE = { settings: 1, records: 1, 'game:journey/2': 1, 'game:classic': 3 };
/** A first value is its own spare. Classic's is the save before its three quick pairs. */
const PREVIOUS = { settings: 1, records: 1, 'game:classic': 0 };
const DAMAGE = [
  ['null', () => null],
  ['cut text', (value) => JSON.stringify(value).slice(0, 40)],
  ['an empty shell', () => ({ version: 1 })],
  ['a version that never was', (value) => ({ ...value, version: 0 })],
];

describe.each(['settings', 'records', 'game:classic'])('damage to %s', (key) => {
  it.each(DAMAGE)('as %s is mended from the spare copy, and set aside', async (_, damage) => {
    const storage = await usedStorage();
    const [good, spare] = bothCopies(key).map((each) => storage.data.get(each));
    const restored = { ...WHOLE, [key]: PREVIOUS[key] };
    storage.data.set(key, damage(good));
    expect(await contentsOf(storage)).toEqual({ ...restored, incident: 'recovered' });
    expect(storage.data.get(key)).toEqual(spare);
    expect(storage.data.get(`damaged:${key}`)).toEqual(damage(good));
    expect(await contentsOf(storage)).toEqual(restored);
  });

  it.each(DAMAGE)('as %s in both copies takes nothing else with it', async (_, damage) => {
    const storage = await usedStorage();
    const bad = damage(storage.data.get(key));
    for (const each of bothCopies(key)) storage.data.set(each, bad);
    expect(await contentsOf(storage)).toEqual({ ...WHOLE, [key]: 0, incident: 'damaged' });
    expect(storage.data.get(`damaged:${key}`)).toEqual(bad);
    expect(await contentsOf(storage)).toEqual({ ...WHOLE, [key]: 0 });
  });

  it.each([
    ['the first copy', key, { [key]: PREVIOUS[key], incident: 'recovered' }],
    ['the spare copy', `spare:${key}`, {}],
  ])('that deletes %s leaves the other', async (_, lost, changes) => {
    const storage = await usedStorage();
    storage.data.delete(lost);
    expect(await contentsOf(storage)).toEqual({ ...WHOLE, ...changes });
  });
});

describe('a damaged game', () => {
  it('is noticed by its moves, and makes room for a new one', async () => {
    const storage = await usedStorage();
    const save = storage.data.get('game:classic');
    save.run.moves[1].move.pair = [0, 0];
    storage.data.set('spare:game:classic', save);
    const store = await openTab(storage);
    const match = await enter(store, classic);
    expect([store.incident, match.position.run.moves]).toEqual(['damaged', []]);

    await playPairs(match, 1);
    expect([store.incident, storedMoves(storage, 'classic')]).toEqual([undefined, 1]);
  });

  it('includes one that lies in the slot of another level', async () => {
    const storage = await usedStorage();
    storage.data.set('game:journey/3', storage.data.get('game:journey/2'));
    const store = await openTab(storage);
    expect((await awaited(store.savedGames.open(journey, '3'))).game).toBeUndefined();
    expect(store.incident).toBe('damaged');
  });

  it('is written afresh by the tab that is playing it', async () => {
    const storage = await usedStorage();
    const match = await enter(await openTab(storage), classic);
    for (const key of bothCopies('game:classic')) storage.data.set(key, 'noise');
    await playPairs(match, 1);
    expect(storedMoves(storage, 'classic')).toBe(4);
  });
});

describe('a damaged bookmark', () => {
  it('hides no other, and is written again when its game is resumed', async () => {
    const storage = await usedStorage();
    storage.data.set('bookmark:classic', 7);
    const store = await openTab(storage);
    expect(store.savedGames.bookmarks).toMatchObject([{ slot: 'journey/2' }]);
    expect((await enter(store, classic)).state.history.done).toHaveLength(3);
    expect(storage.data.get('bookmark:classic')).toMatchObject({ mode: 'classic' });
  });
});

describe('data from a newer release', () => {
  async function newerStorage(key) {
    const storage = await usedStorage();
    for (const each of bothCopies(key)) storage.data.set(each, { version: 99, shape: 'unknown' });
    return storage;
  }

  it.each(['settings', 'records', 'game:classic'])('in %s is left as it is', async (key) => {
    const storage = await newerStorage(key);
    const store = await openTab(storage);
    store.changeSettings({ theme: 'dark' });
    const match = await enter(store, classic);
    await playPairs(match, 1);
    match.giveUp();
    await pass(10_000);

    for (const each of bothCopies(key))
      expect(storage.data.get(each)).toEqual({ version: 99, shape: 'unknown' });
    expect(storage.data.has(`damaged:${key}`)).toBe(false);
    expect([store.isSaved, store.incident]).toEqual([false, 'newer']);
    expect([store.settings.theme, store.records.recent.at(-1).won]).toEqual(['dark', false]);
  });

  it('is not replaced when only its spare copy is left', async () => {
    const storage = await newerStorage('game:classic');
    storage.data.delete('game:classic');
    await playPairs(await enter(await openTab(storage), classic), 1);
    expect(storage.data.get('spare:game:classic').version).toBe(99);
  });

  it.each(['records', 'game:classic'])(
    'in %s stays the reason given while play goes on',
    async (key) => {
      const store = await openTab(await newerStorage(key));
      const match = await enter(store, classic);
      const incidents = new Set([store.incident]);
      store.changed.listen(() => incidents.add(store.incident));
      await playPairs(match, 2);
      expect([...incidents]).toEqual(['newer']);
    },
  );

  it('in one slot is no news for the game in another', async () => {
    const store = await openTab(await newerStorage('game:classic'));
    await enter(store, classic);
    await enter(store, journey, '2');
    expect([store.isSaved, store.incident]).toEqual([true, undefined]);
  });
});

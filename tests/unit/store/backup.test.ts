import { describe, expect, it } from 'vitest';
import { classic } from '../../../src/modes/classic/rules';
import { collectBackup, importBackup, planImport } from '../../../src/store/backup';
import { readBackups, writeBackup } from '../../../src/store/formats/backup';
import {
  MemoryStorage,
  awaited,
  enter,
  openTab,
  pass,
  playPairs,
  storedMoves,
  tabAfterPairs,
  useFakeTime,
  usedStorage,
} from '../../support/device';
import { MODES, daily, journey } from '../../support/play';

useFakeTime();

const exported = async (store) =>
  readBackups(writeBackup(await awaited(collectBackup(store, MODES))).text, MODES)[0];
const usedBackup = async () => exported(await openTab(await usedStorage()));
const planned = (store, backup) => awaited(planImport(store, backup));
const imported = async (store, backup) =>
  awaited(importBackup(store, backup, await planned(store, backup)));
const summary = (incoming) =>
  incoming.map(({ mode, wouldReplace }) => [mode.id, Boolean(wouldReplace)]);
const contents = ({ settings, records, games }) => [
  settings,
  records,
  games.map(({ game }) => [game.id, game.position]),
];

async function storageWithClassic(pairs) {
  const store = await tabAfterPairs(classic, pairs);
  store.closeGame();
  await pass();
  return store.platform.storage;
}

describe('exporting', () => {
  it('takes the unfinished games, most recent first', async () => {
    expect((await usedBackup()).games.map(({ mode }) => mode)).toEqual([classic, journey]);
  });

  it('leaves out the levels that were only looked at', async () => {
    const store = await openTab(await usedStorage());
    for (const level of ['3', '500']) await enter(store, journey, level);
    store.closeGame();
    expect((await exported(store)).games.map(({ mode }) => mode)).toEqual([classic, journey]);
  });

  it('takes what storage has not been able to keep', async () => {
    const store = await openTab(new MemoryStorage().behave({ fails: () => true }));
    await playPairs(await enter(store, daily));
    await playPairs(await enter(store, classic), 2);
    store.closeGame();
    const { records, games } = await exported(store);
    expect([records.tallies.daily.won, games[0].game.position.run.moves.length]).toEqual([1, 2]);
  });

  it('takes a game whose bookmark is damaged or lost', async () => {
    const storage = await usedStorage();
    storage.data.set('bookmark:classic', 'noise');
    storage.data.delete('bookmark:journey/2');
    const { games } = await exported(await openTab(storage));
    expect(games.map(({ mode }) => mode)).toEqual([classic, journey]);
  });

  it('stays readable when two bookmarks lead to one game', async () => {
    const storage = await usedStorage();
    storage.data.get('bookmark:journey/2').mode = 'classic';
    expect((await exported(await openTab(storage))).games).toHaveLength(2);
  });
});

describe('importing', () => {
  it('makes a new phone the same as the old one, and changes nothing a second time', async () => {
    const backup = await usedBackup();
    const store = await openTab(new MemoryStorage().behave({ commitMs: 5 }));
    expect(summary(await planned(store, backup))).toEqual([
      ['classic', false],
      ['journey', false],
    ]);
    expect(await imported(store, backup)).toBe(true);
    const { storage } = store.platform;
    expect(contents(await exported(await openTab(storage)))).toEqual(contents(backup));

    const before = new Map(storage.data);
    expect(await imported(store, backup)).toBe(true);
    expect(storage.data).toEqual(before);
  });

  it('keeps the records that are here, and does not teach the game again', async () => {
    const backup = await usedBackup();
    const store = await openTab();
    store.changeSettings({ isNewcomer: false });
    await playPairs(await enter(store, journey, '1'));
    await imported(store, backup);
    expect(Object.keys(store.records.tallies)).toEqual(['journey/1', 'daily']);
    expect(store.settings).toMatchObject({ sound: false, isNewcomer: false });
  });

  it.each([
    ['', 'Ada'],
    [' \u3000\u200b', 'Ada'],
    [undefined, 'Ada'],
    ['Mei', 'Mei'],
  ])('of the name %j over Ada leaves %s', async (name, kept) => {
    const backup = await usedBackup();
    const store = await openTab();
    store.changeSettings({ name: 'Ada' });
    await imported(store, { ...backup, settings: { ...backup.settings, name } });
    expect(store.settings.name).toBe(kept);
  });

  it('counts a game once that both phones go on to finish', async () => {
    const ours = await tabAfterPairs(daily, 1);
    ours.closeGame();
    const theirs = await openTab();
    await imported(theirs, await exported(ours));
    (await enter(ours, daily)).giveUp();
    await playPairs(await enter(theirs, daily));
    await imported(ours, await exported(theirs));
    expect(ours.records.tallies.daily).toMatchObject({ played: 1, won: 1 });
  });

  it('warns of an unfinished game, and replaces it only when told to', async () => {
    const backup = await usedBackup();
    const storage = await storageWithClassic(1);
    const before = new Map(storage.data);
    const store = await openTab(storage);
    const incoming = await planned(store, backup);
    expect(summary(incoming)).toEqual([
      ['classic', true],
      ['journey', false],
    ]);
    expect(incoming[0].wouldReplace.position.run.moves).toHaveLength(1);
    expect(storage.data).toEqual(before);

    await awaited(importBackup(store, backup, incoming.slice(1)));
    expect([storedMoves(storage, 'classic'), storedMoves(storage, 'journey/2')]).toEqual([1, 1]);
    await awaited(importBackup(store, backup, incoming));
    expect(storedMoves(storage, 'classic')).toBe(3);
  });

  it('warns of an earlier point of the same game, and leaves out one that has ended', async () => {
    const store = await openTab(await usedStorage());
    const backup = await exported(store);
    await playPairs(await enter(store, classic), 1);
    await playPairs(await enter(store, journey, '2'));
    await enter(store, journey, '2');
    store.closeGame();
    expect(summary(await planned(store, backup))).toEqual([['classic', true]]);
  });

  it.each([
    ['while it is planned', false],
    ['throughout', true],
  ])('replaces no game that a failed read hides %s', async (_, keepsFailing) => {
    const backup = await usedBackup();
    const storage = (await storageWithClassic(1)).behave({ fails: () => true });
    const store = await openTab(storage);
    const incoming = await planned(store, backup);
    storage.fails = () => keepsFailing;
    expect(await awaited(importBackup(store, backup, incoming))).toBe(false);
    storage.behave({});
    await pass(5000);
    expect([storedMoves(storage, 'classic'), storedMoves(storage, 'journey/2')]).toEqual([1, 1]);
    expect(storage.data.get('records')).toEqual(backup.records);
  });

  it('leaves a game from a newer release, and says that not all was saved', async () => {
    const storage = new MemoryStorage([['game:classic', { version: 99 }]]);
    expect(await imported(await openTab(storage), await usedBackup())).toBe(false);
    expect(storage.data.get('game:classic')).toEqual({ version: 99 });
  });
});

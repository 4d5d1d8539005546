import { expect, it } from 'vitest';
import { emptyDraft } from '../../../src/games/link/made/draft';
import { collectBackup, importBackup } from '../../../src/store/backup';
import { keepBoard, madeBoardsOf } from '../../../src/store/made-boards';
import { MemoryStorage, awaited, openTab, pass, useFakeTime } from '../../support/device';
import { MODES } from '../../support/play';

useFakeTime();

const titlesIn = async (store) =>
  (await awaited(madeBoardsOf(store))).value.boards.map(({ draft }) => draft.title);

async function keep(store, id, title) {
  keepBoard(await awaited(madeBoardsOf(store)), { id, draft: { ...emptyDraft(1), title } });
  await pass(1000);
}

it('a drawing that storage could not take outlives a reload', async () => {
  const store = await openTab();
  const { storage, presence } = store.platform;
  await keep(store, 'a', 'First');
  await keep(store, 'b', 'Second');
  storage.behave({ fails: () => true });
  await keep(store, 'a', 'Changed');
  presence.left.emit();

  const next = new MemoryStorage(storage.data, storage.journalled);
  await openTab(next);
  await pass(1000);
  expect(next.journalled.size).toBe(0);
  expect(await titlesIn(await openTab(next))).toEqual(['Changed', 'Second']);
});

it('a board that was changed on two phones comes in as a copy, once', async () => {
  const [ours, theirs] = [await openTab(), await openTab()];
  await keep(ours, 'a', 'Ours');
  await keep(theirs, 'a', 'Theirs');
  const backup = await awaited(collectBackup(theirs, MODES));
  for (let times = 0; times < 2; times++)
    expect(await awaited(importBackup(ours, backup, []))).toBe(true);
  expect(await titlesIn(ours)).toEqual(['Theirs', 'Ours']);
});

it('a later release’s boards are left alone, and the player is told', async () => {
  const storage = new MemoryStorage([['made-boards', { version: 99 }]]);
  const store = await openTab(storage);
  await keep(store, 'a', 'New');
  expect([storage.data.get('made-boards'), store.incident]).toEqual([{ version: 99 }, 'newer']);
});

it('Erase all erases them', async () => {
  const store = await openTab();
  await keep(store, 'a', 'Gone');
  await awaited(store.eraseEverything());
  expect(await titlesIn(store)).toEqual([]);
});

import { expect, it, vi } from 'vitest';
import { tapesOf } from '../../../src/store/tapes';
import { keepTape } from '../../../src/ui/play/link/keep-tape';
import { MemoryStorage, awaited, openTab, pass, useFakeTime } from '../../support/device';
import { literalBoard } from '../../support/play';

useFakeTime();

const { position } = literalBoard('AABB').clear(500);
const tapesIn = async (store) => (await awaited(tapesOf(store))).value.tapes;

async function keep(store, id) {
  await awaited(keepTape(store, id, { mode: 'board', position }));
  await pass(1000);
}

it('a game that storage could not take can be reviewed after a reload', async () => {
  const store = await openTab();
  const { storage, presence } = store.platform;
  await keep(store, 'stored');
  storage.behave({ fails: () => true });
  await keep(store, 'unstored');
  presence.left.emit();

  const next = new MemoryStorage(storage.data, storage.journalled);
  await openTab(next);
  await pass(1000);
  expect(next.journalled.size).toBe(0);
  expect(await tapesIn(await openTab(next))).toMatchObject([{ id: 'unstored' }, { id: 'stored' }]);
});

it('a game played under a wrong date neither dates nor outranks a later one', async () => {
  const store = await openTab();
  for (const year of [2031, 2027]) {
    vi.setSystemTime(`${year}-06-01`);
    await keep(store, String(year));
  }
  const years = (await tapesIn(store)).map(({ endedAt }) => new Date(endedAt).getUTCFullYear());
  expect(years).toEqual([2027, 2031]);
});

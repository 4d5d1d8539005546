import { describe, expect, it } from 'vitest';
import {
  MemoryStorage,
  enter,
  openTab,
  pass,
  playPairs,
  storedMoves,
  tabAfterPairs,
  useFakeTime,
} from '../../support/device';
import { daily, journey } from '../../support/play';

useFakeTime();

/** What a reload leaves behind when one pair was stored and `count` more were still on their way. */
async function cutOff(count) {
  const store = await openTab();
  const { storage, presence } = store.platform;
  const match = await enter(store, daily);
  await playPairs(match, 1);
  storage.behave({ hangs: () => true });
  await playPairs(match, count);
  presence.left.emit();
  const pendingSave = JSON.parse(JSON.stringify(storage.pendingSave ?? null));
  return Object.assign(new MemoryStorage(storage.data), { pendingSave });
}

const reopen = async (storage, mode = daily, variant = '') =>
  enter(await openTab(storage), mode, variant);

describe('moves that a reload kept from storage', () => {
  it('are stored when the game is next opened', async () => {
    const storage = await cutOff(2);
    expect(storedMoves(storage, 'daily')).toBe(1);
    await reopen(storage);
    expect([storedMoves(storage, 'daily'), storage.pendingSave]).toEqual([3, undefined]);
  });

  it('count the game once if they finish it', async () => {
    const storage = await cutOff(Infinity);
    expect((await reopen(storage)).position.status).toBe('won');
    await reopen(storage);
    expect(storage.data.get('records').tallies.daily).toMatchObject({ played: 1, won: 1 });
  });

  it('wait while another game is played', async () => {
    const storage = await cutOff(2);
    expect((await reopen(storage, journey, '1')).position.run.moves).toEqual([]);
    expect((await reopen(storage)).position.run.moves).toHaveLength(3);
  });

  it.each([
    ['a move', (match) => playPairs(match, 1), 2],
    ['a restart', (match) => match.restart(), 0],
  ])('never undo %s made since', async (_, act, moves) => {
    const storage = await cutOff(5);
    const { pendingSave } = storage;
    storage.pendingSave = undefined;
    await act(await reopen(storage));
    await pass();
    storage.pendingSave = pendingSave;
    expect((await reopen(storage)).position.run.moves).toHaveLength(moves);
  });

  it('are refused if one is illegal', async () => {
    const storage = await cutOff(2);
    storage.pendingSave.game.run.moves[2].move.pair = [0, 0];
    expect((await reopen(storage)).position.run.moves).toHaveLength(1);
  });
});

it('keeps no pending save when only the clock is unsaved', async () => {
  const store = await tabAfterPairs(daily, 2);
  await pass(300);
  store.platform.presence.left.emit();
  expect(store.platform.storage.pendingSave).toBeUndefined();
});

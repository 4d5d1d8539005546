import { afterEach, beforeEach, vi } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { GameStore } from '../../src/store/game-store';
import { Signal } from '../../src/store/signal';

/** Storage that, like IndexedDB, copies values and runs one atomic transaction at a time. */
export class MemoryStorage {
  data = new Map();
  /** Decides from a transaction's keys whether it fails. */
  fails = () => false;
  /** The time before a transaction reads, and between its reading and its commit. */
  readMs = 0;
  commitMs = 0;
  /** What a kill would have left behind after each commit. */
  history = [];
  #last = Promise.resolve();

  transact(keys, edit) {
    return this.#inTurn(keys, async () => {
      const writes = new Map();
      const result = edit({
        get: (key) => (keys.includes(key) ? structuredClone(this.data.get(key)) : undefined),
        set: (key, value) => writes.set(key, structuredClone(value)),
      });
      await delay(this.commitMs);
      for (const [key, value] of writes) {
        if (value === undefined) this.data.delete(key);
        else this.data.set(key, value);
      }
      this.history.push(new Map(this.data));
      return result;
    });
  }

  valuesWithPrefix(prefix) {
    return this.#inTurn([], () =>
      [...this.data.keys()]
        .filter((key) => key.startsWith(prefix))
        .sort()
        .map((key) => structuredClone(this.data.get(key))),
    );
  }

  clear() {
    return this.#inTurn([], () => this.data.clear());
  }

  #inTurn(keys, work) {
    const turn = this.#last.then(async () => {
      await delay(this.readMs);
      if (this.fails(keys)) throw new Error('Storage failed');
      return work();
    });
    this.#last = turn.catch(() => undefined);
    return turn;
  }
}

const delay = (ms) => (ms > 0 ? new Promise((resolve) => setTimeout(resolve, ms)) : undefined);

export function storageWith(entries) {
  const storage = new MemoryStorage();
  storage.data = new Map(structuredClone([...entries]));
  return storage;
}

export function useFakeTime() {
  beforeEach(() => void vi.useFakeTimers({ now: new Date(2026, 2, 2, 12) }));
  afterEach(() => void vi.useRealTimers());
}

/** Lets time pass, and with it all the work that is due. */
export const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** Lets time pass until a promise has its value. */
export async function awaited(promise) {
  let isDone = false;
  const done = promise.finally(() => (isDone = true));
  for (await pass(); !isDone;) await pass(10);
  return done;
}

let tabs = 0;

/** Starts the app on some storage: a first visit, a reload or another tab. */
export async function openTab(storage = new MemoryStorage(), changes = {}) {
  const store = new GameStore({
    storage,
    presence: { left: new Signal(), returned: new Signal(), isHidden: () => false },
    offline: { changed: new Signal() },
    installer: { changed: new Signal() },
    random: seededRandom(++tabs),
    now: () => performance.now(),
    ...changes,
  });
  await awaited(store.refresh());
  return store;
}

/** Does what a game's screen does: takes up the saved game or starts one, and plays. */
export async function enter(store, mode, variant = '', setup = undefined) {
  const slot = await awaited(store.shelf.open(mode, variant));
  if (!store.holds(slot, variant)) {
    store.startGame(slot, setup ?? (await store.createSetup(mode, variant)));
  }
  const session = store.openSession(slot);
  session.resume();
  await pass();
  return session;
}

/** The slot as a fresh start would find it, read from a copy of the data. */
export async function reloaded(data, mode, variant = '') {
  const store = await openTab(storageWith(data));
  return { store, slot: await store.shelf.open(mode, variant) };
}

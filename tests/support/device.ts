import { afterEach, beforeEach, vi } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { classic } from '../../src/modes/classic/rules';
import { deviceClock } from '../../src/platform/clock';
import { decideOpening } from '../../src/store/opening';
import { GameStore } from '../../src/store/game-store';
import { Signal } from '../../src/core/signal';
import { MODES, daily, journey, winningMoves } from './play';

/** The functions decide from a transaction's keys. */
const HEALTHY = {
  fails: () => false,
  /** It is lost on a dead connection and never answers. */
  hangs: () => false,
  /** It reports a failure although it has committed. */
  deniesCommit: () => false,
  /** The time before a transaction reads, and between its reading and its commit. */
  readMs: 0,
  commitMs: 0,
};

/** Storage that, like IndexedDB, copies values and runs one atomic transaction at a time. */
export class MemoryStorage {
  /** What a kill would have left behind after each commit. */
  history = [];
  #last = Promise.resolve();

  journals = {
    readAll: () => [...this.journalled],
    write: (name, data) => Boolean(this.journalled.set(name, JSON.parse(JSON.stringify(data)))),
    remove: (name) => this.journalled.delete(name),
  };

  constructor(entries = [], journals = []) {
    this.data = new Map(structuredClone([...entries]));
    this.journalled = new Map(structuredClone([...journals]));
    this.behave({});
  }

  /** Has these faults from now on, and no others. */
  behave(faults) {
    return Object.assign(this, HEALTHY, faults);
  }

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
      if (this.deniesCommit(keys)) throw new Error('The connection was lost');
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
    this.journalled.clear();
    return this.#inTurn([], () => this.data.clear());
  }

  #inTurn(keys, work) {
    if (this.hangs(keys)) return new Promise(() => undefined);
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

export const loadMode = async (id) => MODES.find((mode) => mode.id === id);

let tabs = 0;

/** Starts the app on some storage: a first visit, a reload or another tab. */
export async function openTab(storage = new MemoryStorage(), changes = {}) {
  const store = new GameStore({
    storage,
    presence: {
      left: new Signal(),
      returned: new Signal(),
      cameOnline: new Signal(),
      isHidden: () => false,
    },
    offline: { changed: new Signal() },
    installer: { changed: new Signal() },
    random: seededRandom(++tabs),
    clock: deviceClock,
    logError: vi.fn(),
    receiveFiles: vi.fn(),
    ...changes,
  });
  await awaited(store.start(loadMode));
  return store;
}

/** Does what a game's screen does: leaves any result, takes up the game or starts one, and plays. */
export async function enter(store, mode, variant = '', setup = undefined) {
  const slot = await awaited(store.savedGames.open(mode, variant));
  slot.leaveResult();
  if (decideOpening(slot, { variant }) !== 'resume') {
    store.startGame(slot, setup ?? (await store.createSetup(mode, variant)));
  }
  const { match } = store.openGame(slot);
  match.resume();
  await pass();
  return match;
}

/** The slot as a fresh start would find it, read from a copy of the data. */
export async function reloaded(data, mode, variant = '') {
  const store = await openTab(new MemoryStorage(data));
  return { store, slot: await store.savedGames.open(mode, variant) };
}

/** Plays some pairs towards a win, or all that are left, and lets the saves go through. */
export async function playPairs(match, count = Infinity) {
  for (const move of winningMoves(match.state).slice(0, count)) {
    if (!match.play(move)) throw new Error(`Not legal: ${JSON.stringify(move)}`);
  }
  await pass();
}

/** A first visit, on which a game has had some pairs, or all of them. It is still open. */
export async function tabAfterPairs(mode, count = Infinity) {
  const store = await openTab();
  await playPairs(await enter(store, mode), count);
  return store;
}

/** How many moves of a slot's game are in storage. */
export const storedMoves = (storage, slot) => storage.data.get(`game:${slot}`)?.run.moves.length;

/** The sound is off, a daily board is won, Journey 2 has had one pair and Classic three. */
export async function usedStorage(faults = {}) {
  const store = await openTab();
  store.changeSettings({ sound: false });
  await playPairs(await enter(store, daily));
  await playPairs(await enter(store, journey, '2'), 1);
  store.closeGame();
  await pass(10);
  await playPairs(await enter(store, classic), 3);
  store.closeGame();
  return new MemoryStorage(store.platform.storage.data).behave(faults);
}

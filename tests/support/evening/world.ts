import { setImmediate as flush } from 'node:timers/promises';
import { randomBelow, seededRandom } from '../../../src/core/random';
import { LIMITS } from '../../../src/server/limits';
import { MemoryStore } from '../../../src/server/rooms/memory-store';
import { Rooms } from '../../../src/server/rooms/rooms';

/** Seeded time and chance, and the real server's rooms without its sockets. */
export class World {
  time = 1_800_000_000_000;
  /** That a message is held up for seconds. */
  stallChance = 0.02;
  store = new MemoryStore();
  /** The sockets that are in the room. */
  members = new Set();
  #due = [];

  constructor(seed) {
    this.random = seededRandom(seed);
    const toAll = (name, data, sender) => {
      for (const socket of this.members) if (socket !== sender) socket.broadcast(name, data);
    };
    this.rooms = new Rooms({
      store: this.store,
      fanOut: {
        entry: (_, entry) => toAll('entries', entry),
        gesture: (_, gesture, sender) => toAll('gestures', gesture, sender),
        review() {},
      },
      limits: LIMITS,
      now: () => this.time,
      random: this.random,
      report(error) {
        throw error;
      },
    });
    this.every(1000, () => this.rooms.tick());
  }

  chance(share) {
    return this.random() < share;
  }

  between(least, most) {
    return least + randomBelow(most - least, this.random);
  }

  at(time, action) {
    const later = this.#due.findLastIndex((each) => each.time > time);
    // The next to come is last, and of two at one time the one that was asked for first.
    this.#due.splice(later + 1, 0, { time, action });
  }

  after(milliseconds, action) {
    this.at(this.time + milliseconds, action);
  }

  every(milliseconds, action) {
    let isStopped = false;
    const repeat = () => {
      if (isStopped) return;
      this.after(milliseconds, repeat);
      action();
    };
    this.after(milliseconds, repeat);
    return () => (isStopped = true);
  }

  async runUntil(isDone, mostMs) {
    const deadline = this.time + mostMs;
    await flush();
    while (!isDone()) {
      const { time, action } = this.#due.pop();
      if (time > deadline) throw new Error(`Still waiting for ${isDone}`);
      this.time = time;
      action();
      await flush();
    }
  }
}

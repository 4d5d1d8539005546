import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import type { Entry, Gesture, Reason } from '../../src/core/room/protocol';
import { LIMITS, type Limits } from '../../src/server/limits';
import type { Guest } from '../../src/server/rooms/guest';
import { Rooms } from '../../src/server/rooms/rooms';
import type { RoomStore } from '../../src/server/rooms/store';
import type { FanOut, Peer } from '../../src/server/rooms/surroundings';

export const RULES = 3;

export const tokenOf = (player: number): string => player.toString(16).padStart(32, 'a');

/** An entry in short: `0 joined`, or `1: body`. */
export const told = (entry: Entry): string =>
  'event' in entry ? `${entry.seat} ${entry.event}` : `${entry.seat}: ${entry.body}`;

/** Stands in for a socket, and keeps what it is sent. */
class Visitor implements Peer {
  readonly entries: Entry[] = [];
  readonly gestures: Gesture[] = [];
  readonly refusals: Reason[] = [];
  readonly guest: Guest;
  code?: string;
  isClosed = false;

  constructor(
    readonly id: string,
    readonly address: string,
    private readonly server: Rooms,
  ) {
    this.guest = server.connect(this);
  }

  join(code: string, player: number, more = {}) {
    const request = { code, token: tokenOf(player), rules: RULES, visit: 1, after: 0 };
    return this.guest.join({ ...request, ...more });
  }

  async enter(code: string) {
    this.code = code;
  }

  exit() {
    this.code = undefined;
  }

  refuse(reason: Reason) {
    this.refusals.push(reason);
  }

  close() {
    this.isClosed = true;
    return this.server.disconnect(this.guest);
  }
}

/** Two servers on one store, with no sockets, and a clock that moves only when it is told to. */
export class Hall {
  now = 1_800_000_000_000;
  readonly errors: unknown[] = [];
  /** One that is taken out of here has died. */
  readonly servers: Rooms[];
  private readonly visitors: Visitor[] = [];
  private readonly reviews: Promise<void>[] = [];

  constructor(
    readonly store: RoomStore,
    limits: Partial<Limits> = {},
  ) {
    this.servers = range(2).map(
      (index) =>
        new Rooms({
          store,
          fanOut: this.fanOutOf(index),
          limits: { ...LIMITS, ...limits },
          now: () => this.now,
          // The same on both, so that they draw each other's codes.
          random: seededRandom(1),
          report: (error) => this.errors.push(error),
        }),
    );
  }

  /** The servers take the sockets in turn. */
  connect(address = 'home'): Visitor {
    const { length } = this.visitors;
    const server = this.servers[length % this.servers.length];
    this.visitors.push(new Visitor(`socket ${length}`, address, server));
    return this.visitors[length];
  }

  create(address = 'home') {
    const visitor = new Visitor('maker', address, this.servers[0]);
    return visitor.guest.create({ token: tokenOf(0), rules: RULES }).finally(() => visitor.close());
  }

  /** A new room in which player `n` has seat `n`. */
  async room(players: number) {
    const { code } = await this.create();
    const seats = range(players).map(() => this.connect());
    for (const [player, visitor] of seats.entries()) await visitor.join(code, player);
    const start = players + 1;
    /** What has been stored since they all sat down. */
    const log = async () => (await this.store.entriesAfter(code, start)).map(told);
    return { code, seats, log };
  }

  async pass(seconds: number, step = 1): Promise<void> {
    for (let passed = 0; passed < seconds; passed += step) {
      this.now += step * 1000;
      for (const server of this.servers) await server.tick();
      await this.reviewed();
    }
  }

  /** Waits for what one server has asked of the other. */
  async reviewed(): Promise<void> {
    await Promise.all(this.reviews.splice(0));
  }

  private fanOutOf(index: number): FanOut {
    const inRoom = (code: string) => this.visitors.filter((visitor) => visitor.code === code);
    return {
      entry: (code, entry) => inRoom(code).forEach(({ entries }) => entries.push(entry)),
      gesture(code, gesture, sender) {
        for (const visitor of inRoom(code)) if (visitor !== sender) visitor.gestures.push(gesture);
      },
      review: (code) => this.reviews.push(this.servers[1 - index]?.review(code)),
    };
  }
}

import { randomCode } from '../../core/room/code';
import type { JoinRequest, Reason, Refused } from '../../core/room/protocol';
import { Room } from './room';
import { type Claim, emptyRoom } from './state';
import type { Missing, Usage } from './store';
import type { Surroundings } from './surroundings';

/** The way to every room. It holds the limits that span rooms, and sends out what was stored. */
export class Registry {
  private usage: Usage = { rooms: 0, size: 0 };

  constructor(
    private readonly around: Surroundings,
    private readonly onUnseated: (code: string) => Promise<void>,
  ) {}

  /** The size that one log may reach. A full server stops only the rooms that fill it. */
  get share(): number {
    const { allLogsSize } = this.around.limits;
    return this.usage.size < allLogsSize ? Infinity : allLogsSize / this.usage.rooms;
  }

  async create(token: string, rules: number, address: string): Promise<{ code: string } | Refused> {
    const { store, limits, now, random } = this.around;
    if (await this.isOverQuota('newRooms', address, 1)) return { refused: 'too-many-rooms' };
    const { rooms, size } = await store.usage();
    if (rooms >= limits.rooms || size >= limits.allLogsSize) return { refused: 'server-full' };

    const room = new Room(emptyRoom(rules), now(), limits);
    room.arrive(token);
    for (;;) {
      const code = randomCode(random);
      if (await store.create(code, room)) return { code };
    }
  }

  /** Only a stranger is held to the address's wrong codes, so a guesser locks no player out. */
  async join(claim: Claim, request: JoinRequest, address: string): Promise<number | Reason> {
    const join = (room: Room): number | Reason => room.join(claim, request);
    const outcome = await this.change(request.code, (room) =>
      room.knows(claim.token) ? join(room) : 'stranger',
    );
    if (outcome !== 'stranger' && outcome !== 'no-room') return outcome;
    // Past the quota a right code is refused too, or the answer would still tell which is right.
    const wrongCodes = outcome === 'no-room' ? 1 : 0;
    if (await this.isOverQuota('wrongCodes', address, wrongCodes)) return 'too-many-guesses';
    return outcome === 'no-room' ? outcome : this.change(request.code, join);
  }

  /** `decide` may be called more than once, so it must touch nothing but the room. */
  async change<Result>(code: string, decide: (room: Room) => Result): Promise<Result | Missing> {
    const { store, fanOut, limits, now } = this.around;
    const decision = await store.change(code, (state) => {
      const room = new Room(state, now(), limits);
      return { room, result: decide(room) };
    });
    if (typeof decision === 'string') return decision;
    const { room, result } = decision;
    if (!room.hasEnded) for (const entry of room.written) fanOut.entry(code, entry);
    if (room.hasUnseated) await this.onUnseated(code);
    return result;
  }

  async sweep(): Promise<void> {
    const { store, limits, now } = this.around;
    const due = await store.sweep(now(), limits.endedCodes);
    await Promise.all(due.map((code) => this.change(code, (room) => room.age())));
    this.usage = await store.usage();
  }

  /** Whether the quota was used up already, before `amount` was added. */
  private async isOverQuota(
    quota: 'newRooms' | 'wrongCodes',
    address: string,
    amount: number,
  ): Promise<boolean> {
    const { store, limits, now } = this.around;
    const { most, periodMs } = limits[quota];
    const name = `${quota}:${Math.floor(now() / periodMs)}:${address}`;
    return (await store.count(name, amount, periodMs, now())) - amount >= most;
  }
}

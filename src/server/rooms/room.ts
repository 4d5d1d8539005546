import {
  type Entry,
  type JoinRequest,
  MOST_SEATS,
  type Order,
  type Reason,
  type SeatEvent,
  type Sent,
} from '../../core/room/protocol';
import { ENTRY_OVERHEAD, type Limits, SIZE_PER_READ } from '../limits';
import { spend } from './allowance';
import { type Claim, type RoomState, type Seat, newSeat } from './state';

/**
 * Every decision about a room, for one moment. It changes `state` in place and collects the
 * entries, and a store keeps both or neither.
 */
export class Room {
  readonly written: Entry[] = [];
  /** Some socket has lost its seat, and must be told. */
  hasUnseated = false;

  constructor(
    readonly state: RoomState,
    readonly now: number,
    private readonly limits: Limits,
  ) {}

  get hasEnded(): boolean {
    return this.state.seats.length === 0;
  }

  /** When `age` next has something to do. */
  get dueAt(): number {
    const { leaseMs, idleMs } = this.limits;
    let dueAt = this.state.at + idleMs;
    for (const seat of this.state.seats) {
      if (!seat.isAway) dueAt = Math.min(dueAt, seat.seenAt + leaseMs, this.hostUntil);
    }
    return dueAt;
  }

  knows(token: string): boolean {
    return this.seatOf(token) !== undefined || this.state.removed.includes(token);
  }

  arrive(token: string): Seat {
    const seat = newSeat(this.state.arrivals++, token, this.now);
    this.state.seats.push(seat);
    this.write(seat, 'joined');
    this.chooseHost();
    return seat;
  }

  /** Gives the number of the seat that the socket now holds. */
  join(claim: Claim, request: JoinRequest): number | Reason {
    const { state } = this;
    if (state.removed.includes(claim.token)) return 'removed';
    if (request.rules < state.rules) return 'phone-is-older';
    if (request.rules > state.rules) return 'room-is-older';

    const known = this.seatOf(claim.token);
    const refusal = known ? this.refuseReturn(known, claim, request) : this.refuseArrival();
    if (refusal) return refusal;
    const seat = known ?? this.arrive(claim.token);
    seat.visit = request.visit;
    if (seat.holder?.socket !== claim.socket || seat.isAway) {
      this.hasUnseated = seat.holder !== undefined;
      seat.holder = { socket: claim.socket, openedAt: claim.openedAt };
      this.renew(seat);
    }
    return seat.number;
  }

  /** Lets the socket act for its seat, unless it has lost it. */
  asHolder(claim: Claim, act: (seat: Seat) => Reason | undefined): Reason | undefined {
    const seat = this.seatOf(claim.token);
    if (!seat) return this.state.removed.includes(claim.token) ? 'removed' : 'not-seated';
    return seat.holder?.socket === claim.socket ? act(seat) : 'replaced';
  }

  /** `share` is the size that the server can spare for one room's log. */
  add(seat: Seat, sent: Sent, share: number): Reason | undefined {
    if (sent.id <= seat.lastId) return undefined;
    if (sent.id > seat.lastId + 1) return 'out-of-order';
    const refusal = this.state.size >= share ? 'server-full' : this.refuseEntry(seat);
    if (refusal) return refusal;
    seat.lastId = sent.id;
    this.write(seat, sent);
    return undefined;
  }

  obey(seat: Seat, order: Order): Reason | undefined {
    if (order.type === 'leave') this.unseat(seat, 'left');
    else if (seat.number !== this.state.host) return 'not-host';
    else if (order.type === 'remove') this.remove(order.seat);
    else if (order.isLocked !== this.state.isLocked) {
      const refusal = this.refuseEntry(seat);
      if (refusal) return refusal;
      this.state.isLocked = order.isLocked;
      this.write(seat, order.isLocked ? 'locked' : 'unlocked');
    }
    return undefined;
  }

  renew(seat: Seat): undefined {
    this.setAway(seat, false);
    this.chooseHost();
  }

  release(seat: Seat): undefined {
    seat.holder = undefined;
    this.setAway(seat, true);
  }

  /** Does what the passing of time has made due. */
  age(): void {
    const { state, limits, now } = this;
    if (now >= state.at + limits.idleMs) {
      state.seats = [];
      this.hasUnseated = true;
    }
    for (const seat of state.seats) {
      if (!seat.isAway && now >= seat.seenAt + limits.leaseMs) this.setAway(seat, true);
    }
    this.chooseHost();
  }

  private seatOf(token: string): Seat | undefined {
    return this.state.seats.find((seat) => seat.token === token);
  }

  private refuseArrival(): Reason | undefined {
    const { state, limits } = this;
    if (state.isLocked) return 'locked';
    if (state.seats.length >= MOST_SEATS) return 'full';
    const isWornOut = state.arrivals >= limits.arrivalsInRoom || state.size >= limits.roomLogSize;
    return isWornOut ? 'log-full' : undefined;
  }

  private refuseReturn(seat: Seat, claim: Claim, request: JoinRequest): Reason | undefined {
    if (request.visit < seat.visit) return 'replaced';
    // A request that was held up on a page's old socket must not unseat its new one.
    const isLate = !seat.isAway && claim.openedAt < (seat.holder?.openedAt ?? 0);
    if (request.visit === seat.visit && isLate) return 'not-seated';

    const { size, length } = this.state;
    const reads = Math.floor((size * (1 - request.after / length)) / SIZE_PER_READ);
    if (reads > 0 && !spend(seat.allowance, this.limits.seatRate, this.now, reads)) {
      return 'too-fast';
    }
    return seat.isAway ? this.refuseEntry(seat) : undefined;
  }

  private refuseEntry(seat: Seat): Reason | undefined {
    const { seatLogSize, seatRate } = this.limits;
    if (seat.size >= seatLogSize) return 'log-full';
    return spend(seat.allowance, seatRate, this.now) ? undefined : 'too-fast';
  }

  private remove(number: number): void {
    const seat = this.state.seats.find((each) => each.number === number);
    if (!seat) return;
    this.state.removed.push(seat.token);
    this.hasUnseated = true;
    this.unseat(seat, 'removed');
  }

  private unseat(seat: Seat, event: SeatEvent): void {
    this.state.seats = this.state.seats.filter((each) => each !== seat);
    this.write(seat, event);
    this.chooseHost();
  }

  private setAway(seat: Seat, isAway: boolean): void {
    if (seat.isAway !== isAway) this.write(seat, isAway ? 'away' : 'back');
    seat.isAway = isAway;
    seat.seenAt = this.now;
  }

  private get hostUntil(): number {
    const host = this.state.seats.find((seat) => seat.number === this.state.host);
    if (!host) return 0;
    return host.isAway ? host.seenAt + this.limits.hostAwayMs : Infinity;
  }

  private chooseHost(): void {
    const heir = this.state.seats.find((seat) => !seat.isAway);
    if (!heir || this.now < this.hostUntil) return;
    this.state.host = heir.number;
    this.write(heir, 'host');
  }

  private write(seat: Seat, content: Sent | SeatEvent): void {
    const { state } = this;
    const isEvent = typeof content === 'string';
    const size = ENTRY_OVERHEAD + (isEvent ? 0 : content.body.length);
    seat.size += size;
    state.size += size;
    // A clock can be set back, and two servers' clocks differ.
    const at = (state.at = Math.max(state.at, this.now));
    const n = ++state.length;
    this.written.push(
      isEvent
        ? { n, at, seat: seat.number, event: content }
        : { n, at, seat: seat.number, id: content.id, body: content.body },
    );
  }
}

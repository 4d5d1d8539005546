import { Connection, type Standing } from '../../core/room/connection';
import type { Line } from '../../core/room/line';
import type { Order } from '../../core/room/protocol';
import { Replica } from '../../core/room/replica';
import { checkedJson } from '../../core/schemas';
import { Signal, stoppingAll } from '../../core/signal';
import type { GameStore } from '../../store/game-store';
import { type OpenedSeat, SavedSeats } from '../../store/saved-seats';
import { type Gesture, type SeatGesture, gestureSchema } from './gestures';
import { rememberedLook } from './own-look';
import { recordRound } from './record-round';
import { RULES_VERSION, afterEntry } from './rules';
import type { Act } from './rules/acts';
import { EMPTY_ROOM, type Room, seatOf } from './rules/room';
import type { Seat } from './rules/seats';
import { SeatKeeper } from './seat-keeper';

/** After these, the seat is no more. */
const ENDS: readonly Standing[] = ['no-room', 'expired', 'removed', 'log-full'];

/** One page's stay in a room. It joins the log to storage and the records, and has no DOM. */
export class RoomVisit {
  readonly changed = new Signal();
  /** Everyone's, the player's own too. */
  readonly gestures = new Signal<SeatGesture>();
  private readonly replica = new Replica(afterEntry, EMPTY_ROOM);
  private readonly connection: Connection;
  private readonly keeper: SeatKeeper;
  private readonly stopListening: () => void;
  private savedRound: number | undefined;

  private constructor(
    private readonly store: GameStore,
    private readonly line: Line,
    { saved, entries }: OpenedSeat,
  ) {
    const { replica } = this;
    const { clock, presence } = store.platform;
    const { code, token, visit, seat, own, aheadMs } = saved;
    if (seat !== undefined) replica.sit(seat);
    replica.take(entries, 0);
    replica.restore(own, Math.round(Date.now() + aheadMs));
    // The date, because a round goes on while the phone sleeps or the page is closed.
    const calendar = { ...clock, now: () => Date.now() };
    const pass = { code, token, visit, rules: RULES_VERSION };
    this.connection = new Connection(line, replica, pass, calendar, aheadMs);
    this.keeper = new SeatKeeper(new SavedSeats(store), saved, replica, this.connection);
    this.stopListening = stoppingAll(
      replica.folded.listen(() => recordRound(store, code, replica.confirmed, replica.seat)),
      replica.changed.listen(() => this.onNewState()),
      this.connection.changed.listen(() => this.onNewStanding()),
      line.gestures.listen(({ seat: sender, body }) => {
        const gesture = checkedJson(gestureSchema, body);
        if (gesture) this.gestures.emit({ ...gesture, seat: sender });
      }),
      presence.left.listen(() => this.keeper.saveAll()),
      presence.returned.listen(() => this.connection.wake()),
      presence.cameOnline.listen(() => this.connection.wake()),
    );
  }

  /** Rejects only if the socket's code cannot be fetched. */
  static async open(store: GameStore, code: string): Promise<RoomVisit> {
    const opening = [
      store.platform.roomServer.connect(),
      new SavedSeats(store).open(code),
    ] as const;
    return new RoomVisit(store, ...(await Promise.all(opening)));
  }

  get code(): string {
    return this.keeper.saved.code;
  }

  /** With the player's pending entries. */
  get room(): Room {
    return this.replica.shown;
  }

  /** As all phones have it. */
  get confirmed(): Room {
    return this.replica.confirmed;
  }

  /** Undefined until the player has been seated. */
  get own(): Seat | undefined {
    return seatOf(this.room, this.replica.seat);
  }

  get isHost(): boolean {
    return this.own !== undefined && this.own.id === this.room.host;
  }

  get standing(): Standing {
    return this.connection.standing;
  }

  get networkUrl(): string | undefined {
    return this.connection.networkUrl;
  }

  /** The number of the last round whose result the player has left. */
  get leftRound(): number {
    return this.keeper.saved.leftRound;
  }

  /** The server's time. */
  now(): number {
    return this.connection.now();
  }

  /** Returns whether the rules allow it. */
  act(act: Act): boolean {
    const isAllowed = this.connection.add(JSON.stringify(act));
    if (isAllowed) this.keeper.saveOwn();
    return isAllowed;
  }

  gesture(gesture: Gesture): void {
    if (!this.own) return;
    if (this.standing === 'live') this.line.gesture(JSON.stringify(gesture));
    this.gestures.emit({ ...gesture, seat: this.own.id });
  }

  /** It is not kept for later, since the room may have changed by then. Returns whether it was done. */
  async order(order: Order): Promise<boolean> {
    const reply = this.standing === 'live' ? await this.line.order(order) : undefined;
    const isDone = reply !== undefined && reply.refused === undefined;
    if (isDone && order.type === 'leave') this.keeper.giveUpSeat();
    return isDone;
  }

  leaveResult(leftRound: number): void {
    this.keeper.saveOwn({ leftRound });
    this.changed.emit();
  }

  /** The seat waits. */
  close(): void {
    this.keeper.saveAll();
    this.stopListening();
    this.connection.close();
  }

  private onNewState(): void {
    const number = this.confirmed.round?.number;
    if (number !== this.savedRound) this.keeper.saveAll();
    this.savedRound = number;
    this.changed.emit();
  }

  private onNewStanding(): void {
    const { standing, replica } = this;
    if (ENDS.includes(standing)) {
      recordRound(this.store, this.code, replica.shown, replica.seat, false);
      this.keeper.giveUpSeat();
    } else {
      this.keeper.saveAll();
    }
    const isNew = standing === 'live' && !replica.hasSpoken;
    const look = isNew && rememberedLook(this.store.settings);
    if (look) this.act(look);
    this.changed.emit();
  }
}

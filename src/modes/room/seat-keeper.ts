import type { Connection } from '../../core/room/connection';
import type { Replica } from '../../core/room/replica';
import type { SavedSeat } from '../../store/formats/seat';
import type { SavedSeats } from '../../store/saved-seats';

/** Stores what a reload needs to play on without a network: the seat, the log and what is pending. */
export class SeatKeeper {
  private isForgotten = false;

  constructor(
    private readonly seats: SavedSeats,
    public saved: SavedSeat,
    private readonly replica: Replica<unknown>,
    private readonly connection: Connection,
  ) {}

  /** For each tap. It leaves the log as it was, since a long one is slow to write. */
  saveOwn(changes: Partial<SavedSeat> = {}): void {
    this.write(changes, false);
  }

  saveAll(): void {
    const logged = this.replica.entries.length;
    this.write({ logged }, logged !== this.saved.logged);
  }

  /** The token stays, so that a removed player is still known as one. */
  giveUpSeat(): void {
    this.isForgotten = true;
    void this.seats.save({ ...this.saved, seat: undefined, logged: 0, own: [] }, []);
  }

  private write(changes: Partial<SavedSeat>, withLog: boolean): void {
    if (this.isForgotten) return;
    const { replica, connection } = this;
    const { entries, seat, pending } = replica;
    const saved = { ...this.saved, ...changes };
    const unlogged = entries.slice(saved.logged).filter((entry) => replica.isOwn(entry));
    const own = [...unlogged, ...pending].map(({ body }) => body);
    this.saved = { ...saved, seat, own, aheadMs: connection.aheadMs, usedAt: Date.now() };
    void this.seats.save(this.saved, withLog ? [...entries] : undefined);
  }
}

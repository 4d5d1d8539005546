import type { Entry } from '../core/room/protocol';
import { checked } from '../core/schemas';
import { type SavedSeat, newSeat, roomLogSchema, seatFormat } from './formats/seat';
import { readVersioned } from './formats/upgrade';
import type { GameStore } from './game-store';
import { ROOM_LOG, SEAT } from './keys';
import type { Transaction } from './platform';

/** Far longer than a server keeps an idle room. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export interface OpenedSeat {
  readonly saved: SavedSeat;
  readonly entries: readonly Entry[];
}

export function newToken(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

function seatIn(data: unknown): SavedSeat | undefined {
  const read = readVersioned(seatFormat, data);
  return typeof read === 'string' ? undefined : read;
}

/** The seat that a page had last, in case storage has failed to take it. */
const latest = new WeakMap<GameStore, SavedSeat>();

/** This phone's seats in rooms. Without storage a room still works, until the page is closed. */
export class SavedSeats {
  constructor(private readonly store: GameStore) {}

  /** The latest first. Those of long ago are forgotten. */
  async list(): Promise<SavedSeat[]> {
    const { sync, platform } = this.store;
    const values = await sync.deadline.inTime(() => platform.storage.valuesWithPrefix(SEAT));
    const seats = (values ?? []).flatMap((data) => seatIn(data) ?? []);
    const isStale = ({ usedAt }: SavedSeat): boolean => usedAt < Date.now() - KEPT_MS;
    for (const { code } of seats.filter(isStale)) void this.forget(code);
    return seats.filter((seat) => !isStale(seat)).sort((a, b) => b.usedAt - a.usedAt);
  }

  /** Keeps the token that a room was made with. */
  keep(code: string, token: string): Promise<unknown> {
    return this.save(newSeat(code, token), []);
  }

  /** Begins a visit. Its token is stored before it is used, or a kill could orphan the seat. */
  async open(code: string): Promise<OpenedSeat> {
    const known = latest.get(this.store);
    const fresh =
      known?.code === code
        ? { ...newSeat(code, known.token), visit: known.visit + 1 }
        : newSeat(code, newToken());
    const opened = await this.transact(code, [SEAT, ROOM_LOG], (transaction) => {
      const earlier = seatIn(transaction.get(SEAT + code)) ?? fresh;
      const saved = { ...earlier, visit: earlier.visit + 1 };
      transaction.set(SEAT + code, saved);
      const entries = checked(roomLogSchema, transaction.get(ROOM_LOG + code)) ?? [];
      // Without its log, there is no telling which of its own entries the server has.
      const isWhole = entries.length === saved.logged;
      return isWhole
        ? { saved, entries }
        : { saved: { ...saved, logged: 0, own: [] }, entries: [] };
    });
    return opened ?? { saved: fresh, entries: [] };
  }

  /** Does nothing once a newer page has the seat. */
  save(seat: SavedSeat, entries?: readonly Entry[]): Promise<unknown> {
    const { code } = seat;
    latest.set(this.store, seat);
    return this.transact(code, [SEAT], (transaction) => {
      if ((seatIn(transaction.get(SEAT + code))?.visit ?? 0) > seat.visit) return;
      transaction.set(SEAT + code, seat);
      if (entries) transaction.set(ROOM_LOG + code, entries);
    });
  }

  private forget(code: string): Promise<unknown> {
    return this.transact(code, [], (transaction) => {
      for (const key of [SEAT, ROOM_LOG]) transaction.set(key + code, undefined);
    });
  }

  private transact<Result>(
    code: string,
    prefixes: readonly string[],
    edit: (transaction: Transaction) => Result,
  ): Promise<Result | undefined> {
    const { sync, platform } = this.store;
    const keys = prefixes.map((prefix) => prefix + code);
    return sync.deadline.inTime(() => platform.storage.transact(keys, edit, 'write'));
  }
}

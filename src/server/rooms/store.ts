import type { Entry } from '../../core/room/protocol';
import type { Quota } from '../limits';
import type { Room } from './room';
import type { RoomState } from './state';

/** Why a code has no room. */
export type Missing = 'no-room' | 'expired';

export interface Usage {
  readonly rooms: number;
  /** Of all their logs. */
  readonly size: number;
}

/** Keeps rooms, and decides nothing. Any call rejects while the store cannot be reached. */
export interface RoomStore {
  /** False if the code is in use, or was a short while ago. */
  create(code: string, room: Room): Promise<boolean>;
  /**
   * Stores the room that `decide` returns, with its entries, as one step. If another change came
   * first, `decide` is called again. Of a room that has ended, only the code is kept.
   */
  change<Decision extends { room: Room }>(
    code: string,
    decide: (state: RoomState) => Decision,
  ): Promise<Decision | Missing>;
  entriesAfter(code: string, n: number): Promise<Entry[]>;
  /** Adds to a count that is kept for `lifeMs`, and gives the sum. */
  count(name: string, amount: number, lifeMs: number, now: number): Promise<number>;
  usage(): Promise<Usage>;
  /** Forgets old counts and ended codes, and gives the codes of the rooms that are due. */
  sweep(now: number, endedCodes: Quota): Promise<string[]>;
}

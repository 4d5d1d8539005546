import { type Allowance, freshAllowance } from './allowance';

/** A socket, and the hash of the token that it showed. */
export interface Claim {
  readonly token: string;
  readonly socket: string;
  readonly openedAt: number;
}

export interface Seat {
  readonly number: number;
  readonly token: string;
  readonly allowance: Allowance;
  /** The one socket that may act for the seat. */
  holder?: Omit<Claim, 'token'>;
  visit: number;
  /** When its server last vouched for it, or else when it went away. */
  seenAt: number;
  isAway: boolean;
  lastId: number;
  /** Its part of the log's size. */
  size: number;
}

/** All that the server needs to know of a room, so that no decision reads the log. */
export interface RoomState {
  readonly rules: number;
  /** The tokens of those who were removed. */
  readonly removed: string[];
  seats: Seat[];
  arrivals: number;
  /** The seat may be gone, if all the others were away when it left. */
  host?: number;
  isLocked: boolean;
  /** The log's length, size, and time of the last entry. */
  length: number;
  size: number;
  at: number;
}

export const emptyRoom = (rules: number): RoomState => ({
  rules,
  removed: [],
  seats: [],
  arrivals: 0,
  isLocked: false,
  length: 0,
  size: 0,
  at: 0,
});

export const newSeat = (number: number, token: string, now: number): Seat => ({
  number,
  token,
  allowance: freshAllowance(),
  visit: 0,
  seenAt: now,
  isAway: false,
  lastId: 0,
  size: 0,
});

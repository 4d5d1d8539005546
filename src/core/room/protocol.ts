// All that passes between a phone and the room server. The server reads no body.

export const MOST_SEATS = 6;

/** A phone's entry. A seat numbers its own from 1, so each is stored once and in order. */
export interface Sent {
  readonly id: number;
  readonly body: string;
}

/** What the server itself writes about a seat. The host's seat locks and unlocks. */
export const SEAT_EVENTS = [
  'joined',
  'left',
  'removed',
  'away',
  'back',
  'host',
  'locked',
  'unlocked',
] as const;

export type SeatEvent = (typeof SEAT_EVENTS)[number];

interface Stamp {
  /** Its number in the log, from 1. */
  readonly n: number;
  /** The server's time, in milliseconds. It never falls from one entry to the next. */
  readonly at: number;
  /** From 0 in the order of arrival, and never used again in that room. */
  readonly seat: number;
}

export type Entry = Stamp & (Sent | { readonly event: SeatEvent });

/** The phone has no seat, and asking again would not give it one. */
export const FINAL_REASONS = [
  'no-room',
  'expired',
  'full',
  'locked',
  'removed',
  'replaced',
  'phone-is-older',
  'room-is-older',
  'log-full',
  'too-many-guesses',
  'too-many-rooms',
  'server-full',
] as const;

/** The phone keeps its seat. It joins again a moment later, and sends what is not yet stored. */
export const PASSING_REASONS = [
  'too-fast',
  'unavailable',
  'out-of-order',
  'not-seated',
  'not-host',
  'malformed',
] as const;

export type FinalReason = (typeof FINAL_REASONS)[number];
export type Reason = FinalReason | (typeof PASSING_REASONS)[number];

export interface Refused {
  readonly refused: Reason;
}

/** The maker's `token` holds seat 0, as host, from the start. */
export interface CreateRequest {
  /** A seat's secret: 32 hexadecimal digits, drawn by the phone. */
  readonly token: string;
  /** The version of the phone's rules. */
  readonly rules: number;
}

/** Joining, reloading, reconnecting and filling a gap. */
export interface JoinRequest extends CreateRequest {
  readonly code: string;
  /** Counts the pages that have opened this seat. A lower one than the seat has seen is `replaced`. */
  readonly visit: number;
  /** The entries up to this number are not wanted. */
  readonly after: number;
}

export interface Joined {
  readonly seat: number;
  readonly entries: readonly Entry[];
  /** The server's time. */
  readonly now: number;
  /** The site's address on the local network, for a page that was opened on loopback. */
  readonly networkUrl?: string;
}

export type Order =
  | { readonly type: 'leave' }
  | { readonly type: 'lock'; readonly isLocked: boolean }
  | { readonly type: 'remove'; readonly seat: number };

/** Passed on to the other seats, and not stored. */
export interface Gesture {
  readonly seat: number;
  readonly body: string;
}

export interface PhoneMessages {
  create(request: CreateRequest, answer: (reply: { code: string } | Refused) => void): void;
  join(request: JoinRequest, answer: (reply: Joined | Refused) => void): void;
  /** It has no answer: the entry comes back to all, or `refused` to the sender. A repeat is dropped. */
  add(sent: Sent): void;
  gesture(body: string): void;
  order(order: Order, answer: (reply: Partial<Refused>) => void): void;
}

export interface ServerMessages {
  entry(entry: Entry): void;
  gesture(gesture: Gesture): void;
  refused(reason: Reason): void;
}

/** In characters. A dealt board with its proof fits well within the first. */
export const LONGEST_BODY = { entry: 4000, gesture: 100 };

/** Both lie below the site's own address. */
export const SOCKET_PATH = 'socket.io/';
export const HEALTH_PATH = 'health';
/** The health address answers with JSON whose `service` is this. */
export const SERVICE_NAME = 'lianliankan-rooms';

// docs/room-server.md states every one of these.

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** `burst` at once, and then `perSecond`. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** So many from one address, until the count starts again. */
export interface Quota {
  readonly most: number;
  readonly periodMs: number;
}

/** A log's size is its bodies' characters, and this many more for each entry. */
export const ENTRY_OVERHEAD = 100;

/** Reading this much of a log costs a seat as much of its rate as adding one entry. */
export const SIZE_PER_READ = 100_000;

/** In memory. Whoever has more addresses than this is held by no quota anyway. */
export const MOST_COUNTS = 5000;

export const LIMITS = {
  /** The longest body fits even if each of its characters is escaped. */
  messageBytes: 32_768,
  unreadCharacters: 4_000_000,
  socketRate: { burst: 2000, perSecond: 100 },
  seatRate: { burst: 400, perSecond: 20 },
  gestureRate: { burst: 100, perSecond: 20 },

  seatLogSize: 4_000_000,
  /** It stops only arrivals, or one who came and went could end the others' evening. */
  roomLogSize: 16_000_000,
  allLogsSize: 256_000_000,
  arrivalsInRoom: 200,
  rooms: 10_000,

  wrongCodes: { most: 100, periodMs: 10 * MINUTE },
  newRooms: { most: 100, periodMs: HOUR },

  unseatedMs: 30 * SECOND,
  /** Both the pause before a ping and the wait for its answer. */
  heartbeatMs: 5 * SECOND,
  /** A seat is away when its server has not vouched for it for this long. */
  leaseMs: 10 * SECOND,
  hostAwayMs: 15 * SECOND,
  idleMs: 6 * HOUR,
  endedCodes: { most: 5000, periodMs: 24 * HOUR },
};

export type Limits = Readonly<typeof LIMITS>;

export const limitsFor = (capacity: number): Limits => ({
  ...LIMITS,
  rooms: capacity * LIMITS.rooms,
  allLogsSize: capacity * LIMITS.allLogsSize,
});

// What the rooms need from outside. They know no socket, timer or database.

import type { Random } from '../../core/random';
import type { Entry, Gesture, Reason } from '../../core/room/protocol';
import type { Limits } from '../limits';
import type { RoomStore } from './store';

/** One phone's socket. */
export interface Peer {
  /** No other socket has it, on any server. */
  readonly id: string;
  /** What quotas are counted by. */
  readonly address: string;
  readonly networkUrl?: string;
  /** Once this has resolved, the socket gets all that is sent to the room. */
  enter(code: string): Promise<void>;
  exit(code: string): void;
  refuse(reason: Reason): void;
  close(): void;
}

/** Reaches the sockets in a room, whichever server they are on. */
export interface FanOut {
  entry(code: string, entry: Entry): void;
  gesture(code: string, gesture: Gesture, sender: Peer): void;
  /** Has each other server call `Rooms.review`. */
  review(code: string): void;
}

export interface Surroundings {
  readonly store: RoomStore;
  readonly fanOut: FanOut;
  readonly limits: Limits;
  readonly now: () => number;
  /** Draws the codes. */
  readonly random: Random;
  /** Hears why a phone was told `unavailable`. */
  readonly report: (error: unknown) => void;
}

import type { ServerOptions } from 'socket.io';
import { MemoryStore } from './rooms/memory-store';
import type { RoomStore } from './rooms/store';

/** Where the rooms are kept, and how this server reaches the others that share them. */
export interface Backend {
  readonly store: RoomStore;
  /** Absent where there are no other servers. */
  readonly adapter?: ServerOptions['adapter'];
  isReady(): boolean;
  /** Resolves once the other servers' messages come in for every room entered so far. */
  listening(): Promise<unknown>;
  /** Calls back whenever it is ready again, after a time in which messages may have been lost. */
  onReturn(listener: () => void): void;
  close(): Promise<void>;
}

export const memoryBackend = (): Backend => ({
  store: new MemoryStore(),
  isReady: () => true,
  listening: () => Promise.resolve(),
  onReturn: () => undefined,
  close: () => Promise.resolve(),
});

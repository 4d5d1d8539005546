import type { Frame } from '../core/photo-frame';
import type { Random } from '../core/random';
import type { Line } from '../core/room/line';
import type { Clock } from '../core/stopwatch';
import type { Signal } from '../core/signal';
import type { Size } from '../core/size';

/** All that the app needs from the device. `main.ts` hands it the browser's version. */
export interface Platform {
  readonly storage: Database;
  readonly presence: Presence;
  readonly offline: Offline;
  readonly installer: Installer;
  readonly speaker: Speaker;
  readonly roomServer: RoomServer;
  /** Its worker starts when it is first wanted. */
  readonly darkroom: () => Promise<Darkroom>;
  /** Hands over the files that the app was opened with, from a share sheet or a file manager. */
  readonly receiveFiles: (receive: (files: File[]) => void) => void;
  readonly random: Random;
  readonly clock: Clock;
  /** Records the cause of a failure that the app goes on without. */
  readonly logError: (error: unknown) => void;
  /** Keeps the screen from dimming while somebody is there. Returns the way to let go. */
  readonly keepScreenOn: () => () => void;
  /** Missing where the device cannot vibrate. */
  readonly vibrate?: (pattern: readonly number[]) => void;
}

export interface Database {
  /** The last request failed in the way that only a reload cures. */
  readonly isDead: boolean;
  /**
   * Reads `keys` and runs `edit` on them, in one transaction that no other tab can interleave.
   * Resolves with the result of `edit` once its writes are safe. If it is only a `check`, it does
   * not queue behind other checks, and `edit` is run a second time should it write after all.
   */
  transact<Result>(
    keys: readonly string[],
    edit: (transaction: Transaction) => Result,
    purpose: 'check' | 'write',
  ): Promise<Result>;
  valuesWithPrefix(prefix: string): Promise<unknown[]>;
  readonly journals: Journals;
  /** Asks the browser not to evict the data when space runs short. */
  askToPersist(): void;
  clear(): Promise<void>;
}

/** Named values that are written at once, for a page that may close before a transaction ends. */
export interface Journals {
  readAll(): (readonly [name: string, data: unknown])[];
  /** Returns whether it was kept. */
  write(name: string, data: unknown): boolean;
  remove(name: string): void;
}

export interface Transaction {
  get(key: string): unknown;
  /** Undefined deletes the key. */
  set(key: string, value: unknown): void;
}

export interface Presence {
  /** The app was hidden or lost the focus. */
  readonly left: Signal;
  readonly returned: Signal;
  readonly cameOnline: Signal;
  isHidden(): boolean;
}

export type OfflineStatus = 'unknown' | 'downloading' | 'ready' | 'incomplete' | 'unsupported';

export interface Offline {
  readonly changed: Signal;
  readonly status: OfflineStatus;
  /** How far the download has come, from 0 to 1. */
  readonly progress: number;
  readonly hasUpdate: boolean;
  /** Caches the app, and this language's file before the others. Call it once the first screen stands. */
  prepare(languageFile: string | undefined): void;
  /** Switches to the new release, which reloads the page. */
  applyUpdate(): void;
  /** Fetches the latest release and reloads into it, unless that is no longer wanted by then. */
  updateNow(signal: AbortSignal): Promise<void>;
}

export interface RoomServer {
  /** Loads the socket's code, and opens a line. */
  connect(): Promise<Line>;
  /** Whether this site is known to have none. */
  isAbsent(): Promise<boolean>;
}

export type Jpeg = Uint8Array<ArrayBuffer>;

/** A square of a photo, ready for a tile. */
export interface Cutting {
  readonly frame: Frame;
  readonly image: Jpeg;
  readonly thumb: Uint8Array<ArrayBuffer>;
}

/** A scaled, upright copy of a photo, with none of its metadata. */
export interface Print {
  readonly photo: Jpeg;
  readonly size: Size;
  readonly cuttings: readonly Cutting[];
}

export type PrintFault = 'not-a-picture' | 'heic' | 'too-many-pixels' | 'unreadable';

/** Decodes and scales pictures, off the page's thread. */
export interface Darkroom {
  /** Without frames, it makes one cutting of its own choice. */
  develop(file: Blob, frames?: readonly Frame[]): Promise<Print | PrintFault>;
  cut(photo: Jpeg, frame: Frame): Promise<Cutting>;
}

/** How the app can be installed from this browser, if at all. */
export type InstallMethod = 'prompt' | 'ios-steps' | 'other-browser' | 'needs-https' | 'none';

export interface Installer {
  readonly changed: Signal;
  readonly method: InstallMethod;
  prompt(): void;
}

export interface Speaker {
  /** While it is on, the device is opened ahead of the first sound, since that is slow. */
  setOn(isOn: boolean): void;
  play(notes: readonly Note[]): void;
}

/** Times are in seconds from now. */
export interface Note {
  readonly hertz: number;
  readonly start: number;
  readonly length: number;
  readonly wave: 'sine' | 'triangle';
  /** 1 is the loudest that one note may be. */
  readonly loudness: number;
}

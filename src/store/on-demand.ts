import type { Unsaved } from './formats/journal';
import type { Platform } from './platform';
import type { StorageSync } from './storage-sync';

export interface LatePart {
  /** A newer release owns it. */
  readonly isLocked?: boolean;
  /** What storage lacks of it. */
  readonly forJournal?: Pick<Unsaved, 'made' | 'tapes'>;
  refresh(): Promise<void>;
  reset(): void;
}

export interface StoreRoot {
  readonly platform: Platform;
  readonly sync: StorageSync;
  readonly lateParts: LatePart[];
}

/** A part of the store that no start waits for: it is made and read when it is first wanted. */
export function onDemand<Part extends LatePart>(
  make: (store: StoreRoot) => Part,
): (store: StoreRoot) => Promise<Part> {
  const parts = new WeakMap<StoreRoot, Part>();
  return async (store) => {
    let part = parts.get(store);
    if (!part) {
      parts.set(store, (part = make(store)));
      store.lateParts.push(part);
    }
    await part.refresh();
    return part;
  };
}

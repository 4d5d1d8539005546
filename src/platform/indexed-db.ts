import { type UseStore, clear, createStore, promisifyRequest } from 'idb-keyval';
import type { Draft, Database } from '../store/platform';

const DATABASE = 'lianliankan';
const OBJECT_STORE = 'saves';
const NOTE_KEY = 'lianliankan:parting';
/** A connection that is silent for this long is given up, in case a new one answers. */
const SILENCE_MS = 6000;

/** IndexedDB behind a connection that is replaced whenever it fails or hangs. */
export class IndexedDbStorage implements Database {
  private connection: UseStore | undefined;
  private readonly running = new Set<IDBTransaction>();
  /** Pending while the browser keeps this page aside for its Back button. */
  private parked: Promise<unknown> | undefined;

  constructor() {
    window.addEventListener('pagehide', ({ persisted }) => persisted && this.park());
  }

  transact<Result>(keys: readonly string[], edit: (draft: Draft) => Result): Promise<Result> {
    return this.use((connection) =>
      connection('readwrite', (store) => editAndCommit(store, keys, edit)),
    );
  }

  valuesWithPrefix(prefix: string): Promise<unknown[]> {
    return this.use((connection) =>
      connection('readonly', (store) =>
        promisifyRequest<unknown[]>(store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
      ),
    );
  }

  get partingNote(): unknown {
    try {
      return JSON.parse(localStorage.getItem(NOTE_KEY) ?? 'null') as unknown;
    } catch {
      return undefined;
    }
  }

  set partingNote(note: unknown) {
    try {
      if (note) localStorage.setItem(NOTE_KEY, JSON.stringify(note));
      else localStorage.removeItem(NOTE_KEY);
    } catch {
      // Blocked or full. The transaction that is under way is still the save.
    }
  }

  askToPersist(): void {
    // Missing over plain HTTP. Nothing depends on the answer.
    if ('storage' in navigator) navigator.storage.persist().catch(() => false);
  }

  clear(): Promise<void> {
    this.partingNote = undefined;
    return this.use(clear);
  }

  /** WebKit keeps a parked page's transactions open, and every other page then waits for them. */
  private park(): void {
    this.parked = new Promise((resolve) => {
      window.addEventListener('pageshow', resolve, { once: true });
    });
    for (const transaction of this.running) {
      try {
        transaction.abort();
      } catch {
        // It is committing already, and needs nothing more from this page.
      }
    }
  }

  private connect(): UseStore {
    const connection = createStore(DATABASE, OBJECT_STORE);
    return (mode, work) =>
      connection(mode, async (store) => {
        const { transaction } = store;
        // An open connection would block a newer release's upgrade, or the browser's own clean-up.
        transaction.db.onversionchange = () => transaction.db.close();
        this.running.add(transaction);
        try {
          return await work(store);
        } finally {
          this.running.delete(transaction);
        }
      });
  }

  /** Tries twice, because Safari closes the connections of an app in the background. */
  private use<Result>(work: (connection: UseStore) => Promise<Result>): Promise<Result> {
    return this.attempt(work).catch(() => this.attempt(work));
  }

  private async attempt<Result>(work: (connection: UseStore) => Promise<Result>): Promise<Result> {
    await this.parked;
    const connection = (this.connection ??= this.connect());
    const discard = (): void => {
      if (this.connection === connection) this.connection = undefined;
    };
    const watchdog = setTimeout(discard, SILENCE_MS);
    try {
      return await work(connection);
    } catch (error) {
      discard();
      throw error;
    } finally {
      clearTimeout(watchdog);
    }
  }
}

function editAndCommit<Result>(
  store: IDBObjectStore,
  keys: readonly string[],
  edit: (draft: Draft) => Result,
): Promise<Result> {
  const { transaction } = store;
  const reads = keys.map((key) => store.get(key));
  const draft: Draft = {
    get: (key): unknown => reads[keys.indexOf(key)]?.result,
    set: (key, value) => (value === undefined ? store.delete(key) : store.put(value, key)),
  };
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error ?? new Error('The write was aborted'));
    reads.at(-1)?.addEventListener('success', () => {
      try {
        const result = edit(draft);
        transaction.oncomplete = () => resolve(result);
        // Without this, a page that closes before the writes are acknowledged loses them.
        transaction.commit();
      } catch {
        transaction.abort();
      }
    });
  });
}

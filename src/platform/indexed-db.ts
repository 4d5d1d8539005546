import { type UseStore, clear, createStore, promisifyRequest } from 'idb-keyval';
import type { Transaction, Database } from '../store/platform';
import { webJournals } from './journals';
import { logError } from './log';

const DATABASE = 'lianliankan';
const OBJECT_STORE = 'saves';
/** A connection that is silent for this long is given up, in case a new one answers. */
const SILENCE_MS = 6000;

/** IndexedDB behind a connection that is replaced whenever it fails or hangs. */
export class IndexedDbStorage implements Database {
  readonly journals = webJournals;
  isDead = false;
  private connection: UseStore | undefined;
  private readonly running = new Set<IDBTransaction>();
  /** Pending while the browser keeps this page aside for its Back button. */
  private parked: Promise<unknown> | undefined;

  constructor() {
    window.addEventListener('pagehide', ({ persisted }) => persisted && this.park());
  }

  transact<Result>(
    keys: readonly string[],
    edit: (transaction: Transaction) => Result,
    purpose: 'check' | 'write',
  ): Promise<Result> {
    return this.use(async (connection) => {
      if (purpose === 'check') {
        // Readers do not queue behind one another, and most checks find nothing to write.
        const written: string[] = [];
        const result = await connection('readonly', (store) =>
          editAndCommit(store, keys, (read) => edit({ ...read, set: (key) => written.push(key) })),
        );
        if (written.length === 0) return result;
      }
      return connection('readwrite', (store) => editAndCommit(store, keys, edit));
    });
  }

  valuesWithPrefix(prefix: string): Promise<unknown[]> {
    return this.use((connection) =>
      connection('readonly', (store) =>
        promisifyRequest<unknown[]>(store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
      ),
    );
  }

  askToPersist(): void {
    // Missing over plain HTTP. Nothing depends on the answer.
    if (!('storage' in navigator)) return;
    const { storage } = navigator;
    storage
      .persisted()
      .then(async (isGranted) => isGranted || storage.persist())
      .catch(logError);
  }

  clear(): Promise<void> {
    for (const [name] of this.journals.readAll()) this.journals.remove(name);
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
    return this.attempt(work).catch((error: unknown) => {
      logError(error);
      return this.attempt(work);
    });
  }

  private async attempt<Result>(work: (connection: UseStore) => Promise<Result>): Promise<Result> {
    await this.parked;
    const connection = (this.connection ??= this.connect());
    const discard = (): void => {
      if (this.connection === connection) this.connection = undefined;
    };
    const watchdog = setTimeout(discard, SILENCE_MS);
    try {
      const result = await work(connection);
      this.isDead = false;
      return result;
    } catch (error) {
      // What WebKit answers to everything, once its storage process has died.
      this.isDead = error instanceof DOMException && error.name === 'UnknownError';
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
  edit: (transaction: Transaction) => Result,
): Promise<Result> {
  const { transaction } = store;
  const reads = keys.map((key) => store.get(key));
  const access: Transaction = {
    get: (key): unknown => reads[keys.indexOf(key)]?.result,
    set: (key, value) => (value === undefined ? store.delete(key) : store.put(value, key)),
  };
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error ?? new Error('The write was aborted'));
    const commit = (): void => {
      try {
        const result = edit(access);
        transaction.oncomplete = () => resolve(result);
        // Without this, a page that closes before the writes are acknowledged loses them.
        transaction.commit();
      } catch (cause) {
        reject(new Error('The write failed', { cause }));
        transaction.abort();
      }
    };
    const lastRead = reads.at(-1);
    if (lastRead) lastRead.addEventListener('success', commit);
    else commit();
  });
}

import { Deadline } from './deadline';
import type { Transaction, Database } from './platform';
import { Signal } from '../core/signal';
import type { Clock } from '../core/stopwatch';

/** Something that is held in memory and kept in step with storage. */
export interface Synced {
  readonly keys: readonly string[];
  hasChanges(): boolean;
  /** Reads and writes inside a transaction. Returns what to do once that has committed. */
  reconcile(transaction: Transaction): () => void;
}

/** What the player should know about stored data. */
export type Incident = 'recovered' | 'damaged' | 'newer' | 'overtaken';

export const RETRY_MS = 2000;

/** The one way to storage. It never throws, never waits long, and retries until it succeeds. */
export class StorageSync {
  readonly changed = new Signal();
  readonly incidents = new Signal<Incident>();
  readonly deadline: Deadline;
  /** Storage has answered this page at least once. */
  hasWorked = false;
  /** Saving fails in the way that only a reload cures. */
  isDead = false;
  /**
   * Each item's latest request, until a transaction that read after it has committed. So a late
   * success cannot vouch for a later change, and a late retry cannot undo a success.
   */
  private readonly owed = new Map<Synced, number>();
  private requests = 0;
  private readonly failing = new Set<Synced>();
  /** Transactions that have not read yet. They will see later changes, so none need follow. */
  private readonly queued = new Map<Synced, Promise<void>>();
  private readonly running = new Set<Promise<void>>();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly storage: Database,
    readonly logError: (error: unknown) => void,
    clock: Clock,
  ) {
    this.deadline = new Deadline(clock, logError);
  }

  get isFailing(): boolean {
    return this.failing.size > 0;
  }

  /** Resolves when the item is in step, or when that has failed for now. */
  request(item: Synced): Promise<void> {
    this.owed.set(item, ++this.requests);
    return this.attempt(item);
  }

  /** Waits for the writes under way, and says whether all is saved. */
  async settle(): Promise<boolean> {
    while (this.running.size > 0) await Promise.all(this.running);
    return !this.isFailing;
  }

  private attempt(item: Synced): Promise<void> {
    const queued = this.queued.get(item);
    if (queued) return queued;

    const dequeue = (): void => {
      if (this.queued.get(item) === syncing) this.queued.delete(item);
    };
    let request: number | undefined;
    const commit = (heard: () => void): Promise<boolean> =>
      this.storage
        .transact(
          item.keys,
          (transaction) => {
            heard();
            dequeue();
            request = this.owed.get(item);
            return item.reconcile(transaction);
          },
          item.hasChanges() ? 'write' : 'check',
        )
        .then((onCommit) => {
          this.hasWorked = true;
          const isInStep = this.owed.get(item) === request;
          if (isInStep) this.owed.delete(item);
          onCommit();
          if (isInStep) this.mark(item, false);
          return true;
        });
    const syncing: Promise<void> = this.deadline.inTime(commit).then((succeeded) => {
      dequeue();
      this.running.delete(syncing);
      if (!succeeded) this.mark(item, this.owed.has(item));
    });
    this.queued.set(item, syncing);
    this.running.add(syncing);
    return syncing;
  }

  private mark(item: Synced, isFailing: boolean): void {
    const { isFailing: wasFailing, isDead: wasDead } = this;
    if (isFailing) this.failing.add(item);
    else this.failing.delete(item);
    if (this.isFailing) {
      this.retry ??= setTimeout(() => {
        this.retry = undefined;
        for (const each of this.failing) void this.attempt(each);
      }, RETRY_MS);
    }
    this.isDead = this.isFailing && this.storage.isDead;
    if (wasFailing !== this.isFailing || wasDead !== this.isDead) this.changed.emit();
  }
}

import type { Format } from '../core/format';
import { checked } from '../core/schemas';
import { readVersioned } from './formats/upgrade';
import type { Transaction } from './platform';
import { Signal } from '../core/signal';
import { keysWithSpare, readWithSpare, writeWithSpare } from './spare-copy';
import type { StorageSync, Synced } from './storage-sync';

/** Must be harmless to apply twice, because a write that seemed to fail may have succeeded. */
export type Edit<Value> = (value: Value) => Value;

/**
 * A stored value that every tab edits, such as the settings. Edits are applied to what is in
 * storage at the time of writing, so neither another tab nor a failed read makes us overwrite.
 */
export class StoredValue<Value extends object> implements Synced {
  readonly changed = new Signal();
  readonly keys: readonly string[];
  value: Value;
  /** What storage was last known to hold: `value` without the unsaved edits. */
  lastRead: Value;
  /** A newer release owns the value, so edits stay in memory. */
  isLocked = false;
  private unsaved: readonly Edit<Value>[] = [];

  constructor(
    private readonly sync: StorageSync,
    private readonly key: string,
    private readonly format: Format<Value>,
    private readonly initial: Value,
  ) {
    this.keys = keysWithSpare(key);
    this.value = this.lastRead = initial;
  }

  hasChanges(): boolean {
    return this.unsaved.length > 0 && !this.isLocked;
  }

  /** Takes effect at once; the promise only tells when the write has been tried. */
  edit(edit: Edit<Value>): Promise<void> {
    this.unsaved = [...this.unsaved, edit];
    this.show(this.applied([edit], this.value));
    return this.refresh();
  }

  refresh(): Promise<void> {
    return this.sync.request(this);
  }

  /** Forgets all edits, after storage has been erased. */
  reset(): void {
    this.unsaved = [];
    this.isLocked = false;
    this.lastRead = this.initial;
    this.show(this.initial);
  }

  reconcile(transaction: Transaction): () => void {
    const { value, data, incident } = readWithSpare(transaction, this.key, (stored) =>
      readVersioned(this.format, stored),
    );
    const written = incident === 'newer' ? [] : this.unsaved;
    const stored = this.applied(written, value ?? this.initial);
    // Writing the same value again would push the previous one out of the spare copy.
    const isChanged = written.length > 0 && JSON.stringify(stored) !== JSON.stringify(value);
    if (isChanged) writeWithSpare(transaction, this.key, stored, data);

    return () => {
      this.unsaved = this.unsaved.filter((edit) => !written.includes(edit));
      this.isLocked = incident === 'newer';
      this.lastRead = stored;
      this.show(this.applied(this.unsaved, stored));
      if (incident) this.sync.incidents.emit(incident);
    };
  }

  /** Drops an edit that breaks the schema: written, it would make the whole value unreadable. */
  private applied(edits: readonly Edit<Value>[], value: Value): Value {
    return edits.reduce((before, edit) => {
      const after = checked(this.format.schema, edit(before));
      if (!after) this.sync.logError(new RangeError(`A change to ${this.key} breaks its format`));
      return after ?? before;
    }, value);
  }

  private show(value: Value): void {
    this.value = value;
    this.changed.emit();
  }
}

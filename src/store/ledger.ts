import { type Schema, checked } from '../core/schemas';
import type { Draft } from './platform';
import { Signal } from '../core/signal';
import { keysWithSpare, readWithSpare, writeWithSpare } from './spare-copy';
import type { Stored, Vault } from './vault';

/** Must be harmless to apply twice, because a write that seemed to fail may have succeeded. */
export type Edit<Value> = (value: Value) => Value;

/**
 * A stored value that every tab edits, such as the settings. Edits are applied to what is in
 * storage at the time of writing, so neither another tab nor a failed read makes us overwrite.
 */
export class Ledger<Value> implements Stored {
  readonly changed = new Signal();
  readonly keys: readonly string[];
  value: Value;
  /** A newer release owns the value, so edits stay in memory. */
  isLocked = false;
  private unsaved: readonly Edit<Value>[] = [];

  constructor(
    private readonly vault: Vault,
    private readonly key: string,
    private readonly schema: Schema<Value>,
    private readonly initial: Value,
  ) {
    this.keys = keysWithSpare(key);
    this.value = initial;
  }

  /** Takes effect at once; the promise only tells when the write has been tried. */
  edit(edit: Edit<Value>): Promise<void> {
    this.unsaved = [...this.unsaved, edit];
    this.show(this.applied([edit], this.value));
    return this.refresh();
  }

  /** Resolves once nothing is left that could be written, however many tries that takes. */
  whenStored(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.unsaved.length > 0 && !this.isLocked) return;
        stop();
        resolve();
      };
      const stop = this.changed.listen(check);
      check();
    });
  }

  refresh(): Promise<void> {
    return this.vault.sync(this);
  }

  /** Forgets all edits, after storage has been erased. */
  reset(): void {
    this.unsaved = [];
    this.isLocked = false;
    this.show(this.initial);
  }

  reconcile(draft: Draft): () => void {
    const { value, incident } = readWithSpare(draft, this.key, (data) =>
      checked(this.schema, data),
    );
    const written = incident === 'newer' ? [] : this.unsaved;
    const stored = this.applied(written, value ?? this.initial);
    if (written.length > 0) writeWithSpare(draft, this.key, stored);

    return () => {
      this.unsaved = this.unsaved.filter((edit) => !written.includes(edit));
      this.isLocked = incident === 'newer';
      this.show(this.applied(this.unsaved, stored));
      if (incident) this.vault.incidents.emit(incident);
    };
  }

  /** Drops an edit that breaks the schema: written, it would make the whole value unreadable. */
  private applied(edits: readonly Edit<Value>[], value: Value): Value {
    return edits.reduce((before, edit) => checked(this.schema, edit(before)) ?? before, value);
  }

  private show(value: Value): void {
    this.value = value;
    this.changed.emit();
  }
}

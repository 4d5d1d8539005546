import { type Schema, checked } from '../core/schemas';
import type { Draft } from './platform';
import { Signal } from './signal';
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
    this.show(edit(this.value));
    return this.refresh();
  }

  refresh(): Promise<void> {
    return this.vault.sync(this);
  }

  /** Forgets all edits, after storage has been erased. */
  reset(): void {
    this.unsaved = [];
    this.show(this.initial);
  }

  reconcile(draft: Draft): () => void {
    const { value, incident } = readWithSpare(draft, this.key, (data) =>
      checked(this.schema, data),
    );
    const written = incident === 'newer' ? [] : this.unsaved;
    const stored = applyAll(written, value ?? this.initial);
    if (written.length > 0) writeWithSpare(draft, this.key, stored);

    return () => {
      this.unsaved = this.unsaved.filter((edit) => !written.includes(edit));
      this.show(applyAll(this.unsaved, stored));
      if (incident) this.vault.incidents.emit(incident);
    };
  }

  private show(value: Value): void {
    this.value = value;
    this.changed.emit();
  }
}

function applyAll<Value>(edits: readonly Edit<Value>[], value: Value): Value {
  return edits.reduce((edited, edit) => edit(edited), value);
}

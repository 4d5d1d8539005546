import { NO_TAPES, type Tapes, tapesFormat, withLatest } from './formats/tapes';
import { readVersioned } from './formats/upgrade';
import { type StoreRoot, onDemand } from './on-demand';
import { StoredValue } from './stored-value';

export class TapeShelf extends StoredValue<Tapes> {
  get forJournal(): { tapes: Tapes } | undefined {
    if (!this.hasChanges()) return undefined;
    const { value, lastRead } = this;
    const stored = new Set([...lastRead.tapes, ...lastRead.looks].map(({ id }) => id));
    const isNew = ({ id }: { id: string }): boolean => !stored.has(id);
    return {
      tapes: { ...value, tapes: value.tapes.filter(isNew), looks: value.looks.filter(isNew) },
    };
  }
}

/** The games that are kept for review. */
export const tapesOf = onDemand(({ sync }) => new TapeShelf(sync, 'tapes', tapesFormat, NO_TAPES));

/** Takes up the games of a journal. */
export async function restoreTapes(store: StoreRoot, data: unknown): Promise<void> {
  const unsaved = readVersioned(tapesFormat, data);
  if (typeof unsaved !== 'string')
    void (await tapesOf(store)).edit((kept) => withLatest(kept, unsaved));
}

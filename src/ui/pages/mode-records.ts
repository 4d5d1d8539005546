import type { Records } from '../../store/formats/records';
import { isWithin } from '../../store/records';
import type { ModeEntry, ModeRecords, RecordLine } from '../mode-entry';

export interface ModeWithRecords extends ModeRecords {
  readonly entry: ModeEntry;
}

export function loadModeRecords(modes: readonly ModeEntry[]): Promise<ModeWithRecords[]> {
  return Promise.all(
    modes.map(async (entry) => ({ ...(await entry.records?.())?.records, entry })),
  );
}

/** A line for each of a mode's categories, named after the options that follow its id. */
export function linesByCategory(
  { tallies }: Records,
  mode: string,
  nameOf: (options: string[]) => string,
): RecordLine[] {
  return Object.entries(tallies)
    .filter(([category]) => isWithin(category, mode))
    .map(([category, tally]) => ({ ...tally, name: nameOf(category.split('/').slice(1)) }));
}

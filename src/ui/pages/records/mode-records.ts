import type { Records } from '../../../store/formats/records';
import { talliesIn } from '../../../store/totals';
import type { App, ModeEntry } from '../mode-entry';
import type { ModeRecords, RecordLine } from '../mode-guide';

export interface ModeWithRecords extends ModeRecords {
  readonly entry: ModeEntry;
}

export async function loadModeRecords(app: App): Promise<ModeWithRecords[]> {
  const guideOf = await app.loadGuides();
  return app.modes.map((entry) => ({ ...guideOf(entry.id).records, entry }));
}

/** A line for each of a mode's categories, named after the options that follow its id. */
export function linesByCategory(
  records: Records,
  mode: string,
  nameOf: (options: string[]) => string,
): RecordLine[] {
  return talliesIn(records, mode).map(({ category, options, ...tally }) => ({
    ...tally,
    top: records.tops[category],
    recent: records.recent.filter((result) => result.category === category),
    name: nameOf(options),
  }));
}

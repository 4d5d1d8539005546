import type { Records } from '../../../store/formats/records';
import { talliesIn } from '../../../store/totals';
import type { Services } from '../../kit/services';
import type { ListedMode, ModeRecords, RecordLine } from '../mode-listing';

export interface ModeWithRecords extends ModeRecords {
  readonly entry: ListedMode;
}

export async function loadModeRecords(services: Services): Promise<ModeWithRecords[]> {
  const modes = await services.listModes();
  return Promise.all(
    modes.map(async (entry) => ({ ...(await entry.records?.())?.records, entry })),
  );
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

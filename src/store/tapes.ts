import { NO_TAPES, type Tapes, tapesFormat } from './formats/tapes';
import { onDemand } from './on-demand';
import { StoredValue } from './stored-value';

export type TapeShelf = StoredValue<Tapes>;

/** The games that are kept for review. */
export const tapesOf = onDemand(
  ({ sync }) => new StoredValue(sync, 'tapes', tapesFormat, NO_TAPES),
);

import { linkFeats } from '../../games/link/play/feats';
import type { GameStore } from '../../store/game-store';
import { hasCounted } from '../../store/records';
import { recordFeats, recordOutcome } from '../../store/results';
import { outcomeFor } from './rules/outcome';
import { type Room, type Round, racerOf } from './rules/room';

/** As the records know it. The seed tells it from a round of a later room with the same code. */
export const roundId = (code: string, { number, setup }: Round): string =>
  `${code}/${number}/${setup.seed}`;

/**
 * Counts the room's round once it has ended for this seat, so that it outlasts the room. A race
 * whose end the server never confirmed is no win, since another may have finished sooner.
 */
export function recordRound(
  store: GameStore,
  code: string,
  { round }: Room,
  seat = -1,
  isConfirmed = true,
): void {
  const outcome = round && outcomeFor(round, seat);
  if (!outcome || hasCounted(store.records, roundId(code, round))) return;
  const racer = racerOf(round, seat);
  if (racer) recordFeats(store.storedRecords, linkFeats(racer));
  const won = outcome.won && (isConfirmed || !racer);
  recordOutcome(store.storedRecords, roundId(code, round), { ...outcome, won });
}

import type { LinkMode } from '../../games/link/play/link-mode';
import { hasDayMark } from '../../store/day-marks';
import type { GameStore } from '../../store/game-store';
import type { DayBoards } from '../../ui/play/link/day-boards';
import { type ChallengeSetup, challengeMode } from './rules';

/** The mode, knowing a day's board when a link brings one. */
export function challengeWithDays(
  store: GameStore,
  days: DayBoards | undefined,
): LinkMode<ChallengeSetup> {
  return challengeMode(async (setup) => {
    const date = await days?.dateOf(setup);
    return date && !hasDayMark(store.records, date, 'cleared') ? date : undefined;
  });
}

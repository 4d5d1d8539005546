import type { DayStart } from '../../../games/link/play/day';
import type { LinkSetup } from '../../../games/link/play/state';
import type { Controls, Result } from '../presentation';
import type { EndedLink } from './link-sheets';

/** What the mode with a board for each day offers to a mode that comes across one of them. */
export interface DayBoards {
  /** The day that a board belongs to, if that is a recent one. */
  dateOf(setup: LinkSetup): Promise<string | undefined>;
  heading(date: string): string;
  /** Says what playing it would count for. */
  introduction(date: string, setup: LinkSetup): string;
  /** What it would cost to discard an unfinished attempt. */
  streakWarning(day: DayStart): string | undefined;
  restartWarning(date: string): string | undefined;
  giveUpWarning(day: DayStart): string;
  /** The medal and the streak, with room left for the other mode's figures. */
  clearedResult(ended: EndedLink, date: string, controls: Controls): Partial<Result>;
}

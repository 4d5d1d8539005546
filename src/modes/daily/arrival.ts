import type { LinkMove, LinkState } from '../../games/link/play/state';
import type { Records } from '../../store/formats/records';
import type { LoadedGame } from '../../store/formats/saved-game';
import type { Arrival } from '../../ui/play/presentation';
import type { DailySetup } from './rules';
import { markOf } from './streak';

type DailyGame = LoadedGame<DailySetup, LinkState, LinkMove>;

export const resultAddress = (date: string): string => `#/calendar/${date}`;

/** What `#/daily` opens. Another day's board that it resumes comes with an offer of today's. */
export function dailyArrival(
  saved: DailyGame | undefined,
  records: Records,
  today: string,
): Arrival {
  const isOpen = markOf(records, today) === 'open';
  if (saved && isWorthOpening(saved, today, isOpen)) return 'resume';
  return isOpen ? 'start' : { address: resultAddress(today) };
}

/** What `#/daily/<date>` opens. Only the calendar starts a day, since it asks before replacing one. */
export function pastDayArrival(saved: DailyGame | undefined, date: string): Arrival {
  const isOpen = saved?.position.status === 'playing' || saved?.ending !== undefined;
  return isOpen && saved.position.run.setup.date === date
    ? 'resume'
    : { address: resultAddress(date) };
}

function isWorthOpening({ position, ending }: DailyGame, today: string, isOpen: boolean): boolean {
  const isTodays = position.run.setup.date === today;
  // Today may have been cleared since this look at it, by a friend's link or on another phone.
  if (position.status === 'playing') return (isTodays && isOpen) || position.state.hasPaired;
  // A result from an earlier day must not stand in the way of today's board. It is in the calendar.
  return ending ? isTodays || ending.date === today : isTodays && position.status === 'won';
}

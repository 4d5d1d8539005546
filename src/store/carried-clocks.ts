// A timed board's clock runs on through every attempt until it is cleared. A day's is kept in the
// records, since several slots can hold its board. Any other is that of the game before in its slot.

import type { Attempts } from '../core/attempts';
import { type Position, letTimePass } from '../core/run';
import { hasDayMark } from './day-marks';
import type { Records } from './formats/records';
import { merged } from './merged';
import type { StoredValue } from './stored-value';

export function rememberDayClock(
  records: StoredValue<Records>,
  mode: Attempts,
  { run, status }: Position<unknown, unknown, unknown>,
): void {
  const date = mode.dayOf?.(run.setup);
  if (!date || status === 'won' || hasDayMark(records.value, date, 'cleared')) return;
  if (run.elapsed <= (records.value.dayClocks[date] ?? 0)) return;
  void records.edit((before) => ({
    ...before,
    dayClocks: merged(before.dayClocks, { [date]: run.elapsed }, Math.max),
  }));
}

/** An unfinished attempt, with the time of any others on its clock. */
export function withDayClock<Setup, State, Move>(
  { dayClocks }: Records,
  mode: Attempts<Setup, State, Move>,
  position: Position<Setup, State, Move>,
): Position<Setup, State, Move> {
  const { run, status } = position;
  const behindMs = (dayClocks[mode.dayOf?.(run.setup) ?? ''] ?? 0) - run.elapsed;
  return status === 'playing' && behindMs > 0 ? carrying(mode, position, behindMs) : position;
}

/** The start of a game that follows `earlier` in its slot, with any time that it must carry. */
export function withCarriedClock<Setup, State, Move>(
  mode: Attempts<Setup, State, Move>,
  start: Position<Setup, State, Move>,
  earlier: Position<Setup, State, Move> | undefined,
): Position<Setup, State, Move> {
  if (!mode.carriesClock || !earlier || earlier.status === 'won') return start;
  const isSameBoard = mode.help?.boardOf(start.run.setup) === mode.help?.boardOf(earlier.run.setup);
  return isSameBoard ? carrying(mode, start, earlier.run.elapsed) : start;
}

function carrying<Setup, State, Move>(
  mode: Attempts<Setup, State, Move>,
  position: Position<Setup, State, Move>,
  milliseconds: number,
): Position<Setup, State, Move> {
  const later = letTimePass(mode.game, position, milliseconds);
  const { moves, carriedMs = 0 } = later.run;
  return moves.length > 0
    ? later
    : { ...later, run: { ...later.run, carriedMs: carriedMs + milliseconds } };
}

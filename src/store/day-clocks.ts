// A day's time runs on through every attempt until its first clear, so that none is a rehearsal.

import type { Mode } from '../core/mode';
import { type Position, letTimePass } from '../core/run';
import { hasDayMark } from './day-marks';
import type { Records } from './formats/records';
import { merged } from './merged';
import type { StoredValue } from './stored-value';

export function rememberDayClock(
  records: StoredValue<Records>,
  mode: Mode,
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
  mode: Mode<Setup, State, Move>,
  position: Position<Setup, State, Move>,
): Position<Setup, State, Move> {
  const { run, status } = position;
  const behindMs = (dayClocks[mode.dayOf?.(run.setup) ?? ''] ?? 0) - run.elapsed;
  return status === 'playing' && behindMs > 0
    ? letTimePass(mode.game, position, behindMs)
    : position;
}

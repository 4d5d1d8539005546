import { mondayOf } from '../../../core/dates';
import { randomSeed } from '../../../core/random';
import { drawsFor } from '../../../games/link/charms/draws';
import { newRun } from '../../../games/link/charms/new-run';
import type { RunSetup } from '../../../games/link/charms/state';

/** It is of the first rank, so that everyone has it open. */
export function weeklyRun(today: string): RunSetup {
  const week = mondayOf(today);
  return { ...newRun(randomSeed(drawsFor(0, 'week', week)), 1), week };
}

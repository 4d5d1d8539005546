import type { Attempts } from '../core/attempts';
import { isOver } from '../core/match-rules';
import type { Mode } from '../core/mode';
import { type Feats, type Scoring, type Outcome, hasBegun } from '../core/scoring';
import { giveUp } from '../core/run';
import { rememberDayClock } from './carried-clocks';
import type { Records, Tally } from './formats/records';
import type { LoadedGame } from './formats/saved-game';
import { merged } from './merged';
import { NO_TALLY, withResult } from './records';
import { starsInSeries } from './series';
import type { StoredValue } from './stored-value';

type PlayedGame = Pick<LoadedGame, 'id' | 'position'>;

/** Counts a game in the records. */
export function recordResult(
  records: StoredValue<Records>,
  mode: Scoring,
  { id, position }: PlayedGame,
): void {
  recordOutcome(records, id, mode.outcome(position));
}

export function recordOutcome(records: StoredValue<Records>, id: string, outcome: Outcome): void {
  const endedAt = Date.now();
  void records.edit((before) => withResult(before, id, outcome, endedAt));
}

/** The record that a result is up against. A numbered board shares all but its stars. */
export function tallyFor(records: Records, { category, inSeries }: Outcome): Tally | undefined {
  const tally = records.tallies[category];
  if (!inSeries) return tally;
  return { ...(tally ?? NO_TALLY), stars: starsInSeries(records, category, inSeries.number) };
}

export function recordFeats(records: StoredValue<Records>, feats: Feats = {}): void {
  const higher = Object.entries(feats).filter(
    ([name, value]) => value > (records.value.feats[name] ?? 0),
  );
  if (higher.length === 0) return;
  void records.edit((before) => ({
    ...before,
    feats: merged(before.feats, Object.fromEntries(higher), Math.max),
  }));
}

/** Keeps what outlasts an attempt, however that goes on. */
export function recordSoFar(
  records: StoredValue<Records>,
  mode: Scoring & Attempts,
  position: PlayedGame['position'],
): void {
  recordFeats(records, mode.feats?.(position));
  rememberDayClock(records, mode, position);
}

/** A game that gives way to another counts as given up, unless it was only looked at. */
export function recordAbandoned(
  records: StoredValue<Records>,
  mode: Mode,
  { id, position }: PlayedGame,
): void {
  if (isOver(mode, position)) return;
  recordSoFar(records, mode, position);
  if (hasBegun(mode, position)) recordResult(records, mode, { id, position: giveUp(position) });
}

import { type Feats, type Mode, type Outcome, isOver } from '../core/mode';
import type { Records, Tally } from './formats/records';
import type { LoadedGame } from './formats/saved-game';
import { merged } from './merged';
import { NO_TALLY, withResult } from './records';
import { starsInSeries } from './series';
import type { StoredValue } from './stored-value';

type PlayedGame = Pick<LoadedGame, 'id' | 'position'>;

/** Counts a game in the records. Resolves once that is stored. */
export function recordResult(
  records: StoredValue<Records>,
  mode: Mode,
  { id, position }: PlayedGame,
): Promise<void> {
  const [outcome, endedAt] = [mode.outcome(position), Date.now()];
  void records.edit((before) => withResult(before, id, outcome, endedAt));
  return records.whenStored();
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

/** Counts a game that is about to give way to another, if it has earned that. Says if it had. */
export function recordIfAbandoned(
  records: StoredValue<Records>,
  mode: Mode,
  game: PlayedGame,
): boolean {
  const counts = !isOver(mode, game.position) && !!mode.countsIfAbandoned?.(game.position);
  if (counts) void recordResult(records, mode, game);
  return counts;
}

import { type Mode, isOver } from '../core/mode';
import type { Records } from './formats/records';
import type { LoadedGame } from './formats/saved-game';
import { withResult } from './records';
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

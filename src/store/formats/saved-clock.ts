import * as v from 'valibot';
import type { Game } from '../../core/game';
import { letTimePass, playTimeSchema } from '../../core/run';
import { checked } from '../../core/schemas';
import type { LoadedGame } from './saved-game';

/** The time played, stored apart from the run. It counts only for the save with its stamp. */
export interface SavedClock {
  readonly stamp: string;
  readonly elapsed: number;
}

const savedClockSchema = v.object({ stamp: v.string(), elapsed: playTimeSchema });

export function clockOf({ stamp, position }: LoadedGame): SavedClock {
  return { stamp, elapsed: position.run.elapsed };
}

/** The time that a stored clock has for a save, if it is that save's clock. */
export function elapsedOn(clock: unknown, stamp: string): number | undefined {
  const saved = checked(savedClockSchema, clock);
  return saved?.stamp === stamp ? saved.elapsed : undefined;
}

/** A saved game, with the time that was played after its last move. */
export function withClock<Setup, State, Move>(
  rules: Game<Setup, State, Move>,
  game: LoadedGame<Setup, State, Move>,
  clock: unknown,
): LoadedGame<Setup, State, Move> {
  const extraMs = (elapsedOn(clock, game.stamp) ?? 0) - game.position.run.elapsed;
  if (extraMs <= 0) return game;
  const position = letTimePass(rules, game.position, extraMs);
  // An ending is saved with the run, so a clock that ends the game is wrong.
  return position.status === 'playing' ? { ...game, position } : game;
}

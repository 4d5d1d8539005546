import type { Mode } from '../core/mode';
import type { Position } from '../core/run';
import { type LoadedGame, variantOf } from './formats/saved-game';
import type { SaveSlot } from './save-slot';

/** The ways to ask for a game. */
export type Wanted<Setup = unknown> =
  /** By its address. An empty variant takes whichever game is saved, unless that is stale. */
  | { readonly variant: string; isStale?(saved: Position<Setup, unknown, unknown>): boolean }
  /** From a set-up screen. */
  | { readonly setup: Setup }
  /** From a backup. */
  | { readonly game: LoadedGame<Setup> };

/** `replace` starts anew too, but would cost a game that the player must be asked about. */
export type Opening = 'resume' | 'start' | 'replace';

/** Decides between the game that a slot holds and the one that is wanted. */
export function decideOpening<Setup>(slot: SaveSlot<Setup>, wanted: Wanted<Setup>): Opening {
  const { mode, unfinished: saved } = slot;
  if (!saved) return 'start';
  if (isWanted(mode, saved, wanted)) return 'resume';
  return isWorthAsking(mode, saved, wanted) ? 'replace' : 'start';
}

function isWanted<Setup>(
  mode: Mode<Setup>,
  saved: LoadedGame<Setup>,
  wanted: Wanted<Setup>,
): boolean {
  if ('setup' in wanted) return mode.isSameGame?.(saved.position.run.setup, wanted.setup) ?? false;
  if ('game' in wanted) return playedIn(saved) === playedIn(wanted.game);
  const isNamed = wanted.variant === '' || wanted.variant === variantOf(mode, saved);
  return isNamed && !wanted.isStale?.(saved.position);
}

/** An address opens at once. A run of several boards has progress even on an untouched one. */
function isWorthAsking(mode: Mode, { position }: LoadedGame, wanted: Wanted): boolean {
  if ('setup' in wanted) return position.run.moves.length > 0 || mode.nextBoard !== undefined;
  return 'game' in wanted;
}

function playedIn({ id, position: { run } }: LoadedGame): string {
  return JSON.stringify([id, run.setup, run.moves]);
}

import type { Mode } from '../core/mode';
import { hasBegun } from '../core/scoring';
import { type LoadedGame, variantOf } from './formats/saved-game';
import type { SaveSlot } from './save-slot';

/** The ways to ask for a game. */
export type Wanted<Setup = unknown> =
  /** By its address, which also opens a result that has not been left. Empty takes any variant. */
  | { readonly variant: string }
  /** From a set-up screen. */
  | { readonly setup: Setup }
  /** From a backup. */
  | { readonly game: LoadedGame<Setup> };

/** `replace` starts anew too, but would cost a game that the player must be asked about. */
export type Opening = 'resume' | 'start' | 'replace';

/** Decides between the game that a slot holds and the one that is wanted. */
export function decideOpening<Setup>(slot: SaveSlot<Setup>, wanted: Wanted<Setup>): Opening {
  const { mode, game } = slot;
  const saved = 'variant' in wanted && game?.ending ? game : slot.unfinished;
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
  return wanted.variant === '' || wanted.variant === variantOf(mode, saved);
}

/** An address opens at once. */
function isWorthAsking(mode: Mode, { position }: LoadedGame, wanted: Wanted): boolean {
  return !('variant' in wanted) && hasBegun(mode, position);
}

function playedIn({ id, position: { run } }: LoadedGame): string {
  return JSON.stringify([id, run.setup, run.moves]);
}

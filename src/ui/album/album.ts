import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import type { Badge } from './badge';
import type { Landscape } from './postcards/landscape';
import type { Postcard } from './postcards/postcard';

/** What one mode has to be earned. */
export interface AlbumPart {
  readonly badges?: readonly Badge[];
  readonly postcards?: ModePostcards;
  /** Its stars, which stand at the top of the menu and open rewards. */
  trophy?(store: GameStore): { readonly count: number; readonly words: string };
}

export interface ModePostcards {
  /** Those that the Album always shows. */
  named(records: Records): Postcard[];
  /** Those beyond them that have a piece, the latest first. */
  further(records: Records): Postcard[];
  onMenu(store: GameStore): Landscape;
}

/** All that the modes have to be earned. */
export interface Album {
  readonly badges: readonly Badge[];
  readonly postcards: readonly ModePostcards[];
  /** The total that opens rewards. */
  stars(): number;
}

export function albumOf(parts: readonly AlbumPart[], store: GameStore): Album {
  return {
    badges: parts.flatMap((part) => part.badges ?? []),
    postcards: parts.flatMap((part) => part.postcards ?? []),
    stars: () => parts.reduce((sum, part) => sum + (part.trophy?.(store).count ?? 0), 0),
  };
}

import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import { type Badge, badgeStars } from './badge';
import type { Landscape } from './postcards/landscape';
import type { Postcard } from './postcards/postcard';

/** What one mode has to be earned. */
export interface AlbumPart {
  readonly emblem: string;
  name(): string;
  readonly badges?: readonly Badge[];
  readonly postcards?: ModePostcards;
  readonly stars?: ModeStars;
  /** How many landscapes it has uncovered, counted from the first. */
  uncovered?(records: Records): number;
}

/** What a mode adds to the stars that open rewards. */
interface ModeStars {
  /** It may never fall, or a reward would close. The menu asks at every start. */
  count(records: Records): number;
  /** What earns how many. */
  rule(): string;
  /** Where more can be earned. */
  readonly address: string;
}

export type StarSource = ModeStars & Pick<AlbumPart, 'emblem' | 'name'>;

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
  readonly starSources: readonly StarSource[];
  uncovered(): number;
  /** The total that opens rewards: the stars of the modes and of the badges. */
  stars(): number;
}

export function albumOf(parts: readonly AlbumPart[], store: GameStore): Album {
  const badges = parts.flatMap((part) => part.badges ?? []);
  const starSources = parts.flatMap(({ stars, emblem, name }) =>
    stars ? { ...stars, emblem, name } : [],
  );
  // Screens ask each time that they are drawn.
  const totals = new WeakMap<Records, number>();
  return {
    badges,
    postcards: parts.flatMap((part) => part.postcards ?? []),
    starSources,
    uncovered: () => Math.max(0, ...parts.map((part) => part.uncovered?.(store.records) ?? 0)),
    stars() {
      const { records } = store;
      const total =
        totals.get(records) ??
        starSources.reduce(
          (sum, source) => sum + source.count(records),
          badgeStars(badges, records),
        );
      totals.set(records, total);
      return total;
    },
  };
}

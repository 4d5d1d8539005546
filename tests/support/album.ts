import { MODES } from '../../src/modes';
import { albumOf as albumOfParts } from '../../src/ui/album/album';
import { isEarned } from '../../src/ui/album/badge';

const files = import.meta.glob('../../src/modes/*/badges.ts', { eager: true, import: 'badges' });

export const BADGES = Object.values(files).flat();

export const earnedIn = (records) =>
  BADGES.filter((badge) => isEarned(badge, records)).map(({ id }) => id);

export const albumOf = (store) => albumOfParts(MODES, store);

/** The total that opens rewards. */
export const starsIn = (records) => albumOf({ records }).stars();

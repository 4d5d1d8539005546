import { postcards } from '../../src/modes/journey/postcards';
import { totalStars } from '../../src/modes/journey/progress';
import { isEarned } from '../../src/ui/album/badge';

const files = import.meta.glob('../../src/modes/*/badges.ts', { eager: true, import: 'badges' });

export const BADGES = Object.values(files).flat();

export const earnedIn = (records) =>
  BADGES.filter((badge) => isEarned(badge, records)).map(({ id }) => id);

export const albumOf = (store) => ({
  badges: BADGES,
  postcards: [postcards],
  stars: () => totalStars(store.records),
});

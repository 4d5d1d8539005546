import type { PictureSet } from '../../../core/pictures';

export const LEVELS: readonly { faces: number; pictures: PictureSet }[] = [
  { faces: 8, pictures: 'fruit' },
  { faces: 10, pictures: 'snacks' },
  { faces: 11, pictures: 'animals' },
  { faces: 12, pictures: 'nature' },
  { faces: 13, pictures: 'travel' },
  { faces: 14, pictures: 'play' },
  { faces: 15, pictures: 'home' },
];

export const CLASSIC_LEVELS = LEVELS.length;

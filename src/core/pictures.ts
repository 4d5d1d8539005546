/** The ids of the themed picture sets. Their order is only the one in which they are offered. */
export const THEMED_SETS = [
  'fruit',
  'snacks',
  'animals',
  'nature',
  'travel',
  'play',
  'home',
] as const;

export const PICTURE_SETS = [...THEMED_SETS, 'letters'] as const;

export type PictureSet = (typeof PICTURE_SETS)[number];

/** Each set has one picture for each letter of the notation. */
export const FACES_PER_SET = 26;

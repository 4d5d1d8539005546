/** The sets that modes deal from. Their order is only the one in which they are offered. */
export const DEALT_SETS = [
  'fruit',
  'snacks',
  'animals',
  'nature',
  'travel',
  'play',
  'home',
] as const;

/** The racers' faces are animals, and one of the travel pictures is a compass. */
export const RACING_PICTURES = DEALT_SETS.filter((set) => set !== 'animals' && set !== 'travel');

/** The sets with one drawing and one tint for each face. */
export const THEMED_SETS = [...DEALT_SETS, 'bold'] as const;

/** The sets that every phone has, and that a link can therefore name. */
export const BUILT_IN_SETS = [...THEMED_SETS, 'mahjong', 'letters'] as const;

export const PICTURE_SETS = [...BUILT_IN_SETS, 'photos'] as const;

/** It stands in for the player's photos: where there are too few, and on other phones. */
export const STAND_IN_SET = 'fruit';

/** The files of drawings. The mahjong set has a second, without its corner index. */
export const PICTURE_FILES = [...THEMED_SETS, 'mahjong', 'mahjong-plain'] as const;

export type PictureFileId = (typeof PICTURE_FILES)[number];

export type PictureSet = (typeof PICTURE_SETS)[number];

/** What a setup holds. It may be a set of a later release, for which the view shows another. */
export type PictureSetId = string;

/** The faces in order, as the notation writes them and the `letters` set shows them. */
export const FACE_CHARACTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Each set has this many pictures, so modes deal no more faces. */
export const FACES_PER_SET = 36;

/** The faces that the first board needs, which are part of the page. */
export const PAGE_PICTURES = { set: 'fruit', faces: 8 } as const;

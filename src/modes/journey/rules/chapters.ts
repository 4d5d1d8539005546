export const CHAPTER_COUNT = 16;
export const LEVELS_PER_CHAPTER = 10;
/** The levels of the named chapters. The endless ones follow. */
export const LEVEL_COUNT = CHAPTER_COUNT * LEVELS_PER_CHAPTER;
export const HIGHEST_LEVEL = 1_000_000;
/** The endless levels share one line of the records. */
export const ENDLESS_CATEGORY = 'journey/endless';

/** Levels count from 1 and chapters from 0. */
export function chapterOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_CHAPTER);
}

export const isEndless = (level: number): boolean => level > LEVEL_COUNT;

export function isLevel(variant: string): boolean {
  return /^[1-9]\d*$/.test(variant) && Number(variant) <= HIGHEST_LEVEL;
}

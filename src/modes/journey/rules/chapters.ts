export const CHAPTER_COUNT = 12;
export const LEVELS_PER_CHAPTER = 10;
export const LEVEL_COUNT = CHAPTER_COUNT * LEVELS_PER_CHAPTER;

/** Levels count from 1 and chapters from 0. */
export function chapterOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_CHAPTER);
}

export function isLevel(variant: string): boolean {
  return /^[1-9]\d*$/.test(variant) && Number(variant) <= LEVEL_COUNT;
}

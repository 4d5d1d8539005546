/** The grades of Puzzle, easiest first. */
export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

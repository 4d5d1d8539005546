// Apart from the dealers, so that the menu can name a level of difficulty without loading one.

/** How hard the dealer steers twins apart, gentlest first. */
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The grades of Puzzle, easiest first. */
export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

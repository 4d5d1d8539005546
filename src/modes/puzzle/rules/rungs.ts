// Apart from the ladder, so that the menu can count its rungs without loading their boards.

export const RUNG_COUNT = 100;
export const LADDER_CATEGORY = 'puzzle/ladder';

export const RUNG_COUNT = 100;
export const LADDER_CATEGORY = 'puzzle/ladder';

// After Diamond. A rating is a sum over races, so their order does not matter and it merges as the
// records' counts do. No race needs a weight, since its rivals were as fast as the rating said.

export const RATED_LEAGUE = 'master';

export const RATING = { least: 100, first: 1000, most: 9999 };
/** The rating settles where the player beats two rivals in three. */
export const RATING_STEPS = { gain: 10, loss: 20 };
/** With this much more, rivals take half as long. */
const HALVING = 1000;

export const ratingChange = (behind: number, rivals: number): number =>
  RATING_STEPS.gain * behind - RATING_STEPS.loss * (rivals - behind);

/** What a league's times are multiplied by. */
export const paceAt = (rating = RATING.first): number => 2 ** ((RATING.first - rating) / HALVING);

/** It ends in the rivals left behind, so of two endings of one race the better counts. */
export const ratedCategory = (behind: number, rivals: number): string =>
  `race/${RATED_LEAGUE}/vs-${rivals}/${behind}`;

/** The rivals and those left behind, in a rated race's category. */
export function fieldIn(category: string): { behind: number; rivals: number } | undefined {
  const found = /\/vs-(\d)\/(\d)$/.exec(category);
  return found ? { rivals: Number(found[1]), behind: Number(found[2]) } : undefined;
}

/** The change that a category stands for. One that a later release wrote stands for none. */
export function changeIn(category: string): number {
  const field = fieldIn(category);
  return field ? ratingChange(field.behind, field.rivals) : 0;
}

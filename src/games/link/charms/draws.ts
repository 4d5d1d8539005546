import { type Random, seededByText } from '../../../core/random';

/** The draws for one occasion of a run. What the player did before has no say in them. */
export const drawsFor = (seed: number, ...occasion: (string | number)[]): Random =>
  seededByText([seed, ...occasion].join());

import type { Random } from '../../../core/random';

export const ANIMALS = [
  'hare',
  'tortoise',
  'owl',
  'panda',
  'tiger',
  'monkey',
  'frog',
  'dog',
] as const;

export type Animal = (typeof ANIMALS)[number];

export interface Style {
  /** How long it takes over a pair, against its others. `done` runs from 0 to 1 over the board. */
  timeFor(moment: { pair: number; done: number; pairs: number }, random: Random): number;
  /** The chance, at each pair, that it hesitates, and again that it has a burst. */
  readonly unevenness: number;
  /** How long it leaves a racer in peace after an attack. */
  readonly patienceMs: number;
}

const USUAL = { unevenness: 0.08, patienceMs: 9000 };

export const STYLES: Record<Animal, Style> = {
  hare: { ...USUAL, timeFor: ({ pair, pairs }) => (pair === pairs >> 1 ? pairs / 4 : 1) },
  tortoise: { unevenness: 0.03, patienceMs: 14_000, timeFor: () => 1 },
  owl: { ...USUAL, timeFor: ({ pair, pairs }) => (pair === 0 ? pairs / 8 : 1) },
  panda: { ...USUAL, timeFor: ({ pair }) => (pair % 6 === 2 ? 6 : 1) },
  tiger: { ...USUAL, timeFor: ({ done }) => (done < 0.65 ? 1 : 0.55) },
  monkey: { unevenness: 0.18, patienceMs: 4000, timeFor: (_, random) => 0.5 + random() },
  frog: { ...USUAL, timeFor: ({ pair }) => (pair % 2 === 0 ? 3 : 1) },
  dog: { ...USUAL, timeFor: ({ done }) => (done < 0.3 ? 0.4 : 1) },
};

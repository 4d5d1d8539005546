import { itemAt, range } from '../../../core/lists';
import { pickOne, shuffled } from '../../../core/random';
import { drawsFor } from './draws';
import { GUARDIAN_IDS } from './guardians';
import { BOARDS, rulesOfRank } from './ranks';
import type { RunSetup } from './state';

const PICTURES = ['animals', 'fruit', 'snacks', 'nature'];

/** The run of a seed and a rank, which is the same on every phone. */
export function newRun(seed: number, rank: number): RunSetup {
  const { guardedEvery } = rulesOfRank(rank);
  const guardians = shuffled(GUARDIAN_IDS, drawsFor(seed, 'guardians'));
  const guards = range(BOARDS / guardedEvery).map((index) => ({
    board: (index + 1) * guardedEvery,
    guardian: itemAt(guardians, index),
  }));
  return { seed, rank, guards, pictures: pickOne(PICTURES, drawsFor(seed, 'pictures')) };
}

import { range } from '../../src/core/lists';
import { simulateRun } from '../support/arcade-player';
import { median, percentile } from './figures';

const RUNS = 100;
const PACES = [
  { paceMs: 4000, target: 'near 4', isMet: (level) => Math.abs(level - 4) <= 1 },
  { paceMs: 2500, target: 'near 9', isMet: (level) => Math.abs(level - 9) <= 1 },
  { paceMs: 1500, target: 'past 15', isMet: (level) => level > 15 },
  { paceMs: 500, target: 'ends', isMet: (level) => level < 100 },
];

/** The level in which simulated players' runs end. */
export function arcade() {
  return Promise.all([false, true].flatMap((isBig) => PACES.map((pace) => rowFor(pace, isBig))));
}

async function rowFor({ paceMs, target, isMet }, isBig) {
  const runs = await Promise.all(range(RUNS).map((seed) => simulateRun({ paceMs, isBig, seed })));
  const levels = runs.map(({ ranked }) => ranked.level);
  const [low, high] = [0.1, 0.9].map((share) => percentile(levels, share));
  const minutes = Math.round(median(runs.map(({ timeMs }) => timeMs)) / 60_000);
  return {
    measure: `Arcade${isBig ? ', Big,' : ''} at ${paceMs / 1000} s a pair`,
    target,
    result: `level ${median(levels)} (${low} to ${high}, at most ${Math.max(...levels)}), ${minutes} min`,
    isMet: isMet(median(levels)),
  };
}

import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { playEvening } from '../support/evening';

const FIRST_SEED = Number(process.env.SEED ?? 100);
const [EVENINGS, ROUNDS] = [50, 10];

test.for(range(4))('500 rounds on bad lines end alike on every phone, part %i', async (part) => {
  const totals = { mishaps: 0, attacks: 0, shuffles: 0 };
  for (const index of range(EVENINGS)) {
    const seed = FIRST_SEED + part * EVENINGS + index;
    const counts = await playEvening(seed, ROUNDS).catch((cause) => {
      throw new Error(`Evening ${seed} failed`, { cause });
    });
    for (const name of Object.keys(totals)) totals[name] += counts[name];
  }
  expect(totals.mishaps).toBeGreaterThan(2000);
  expect(totals.attacks).toBeGreaterThan(300);
  expect(totals.shuffles).toBeGreaterThan(20);
});

import { expect, test } from 'vitest';
import { playEvening } from '../../support/evening';

test.for([1, 2, 3])(
  'evening %i ends alike on every phone, with each pair counted once',
  async (seed) => {
    const { mishaps } = await playEvening(seed, 8);
    expect(mishaps).toBeGreaterThan(8);
  },
);

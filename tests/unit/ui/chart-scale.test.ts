import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreStep, timeStepMs } from '../../../src/ui/pages/records/chart-scale';

test.each([
  ['scores', scoreStep, 1],
  ['times', timeStepMs, 1000],
])('a scale of %s has whole steps, and the highest bar fills much of it', (_, stepFor, unit) => {
  const anyHighest = fc.oneof(fc.nat(50), fc.nat(10_000), fc.nat(86_400_000));
  fc.assert(
    fc.property(anyHighest, (highest) => {
      const step = stepFor(highest);
      expect(step % unit).toBe(0);
      expect(2 * step).toBeGreaterThanOrEqual(Math.max(highest, 1));
      expect(2 * step).toBeLessThanOrEqual(Math.max(2.5 * highest, 2 * unit));
    }),
  );
});

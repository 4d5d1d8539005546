import { expect, test } from 'vitest';
import { formatRaceTime } from '../../../src/ui/kit/words/race-time';

test.for([
  [102_799, 102_800, '1:42.7'],
  [59_999, 59_901, '0:59.999'],
  [3000, 3001, '0:03.000'],
  [3050, 3050, '0:03.0'],
])('%i ms against a rival’s %i is shown as %s', ([ms, rivalMs, shown]) => {
  expect(formatRaceTime(ms, rivalMs)).toBe(shown);
});

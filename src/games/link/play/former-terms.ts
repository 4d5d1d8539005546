// The first two releases stored no terms. Those that their runs were played on are history: tuning
// never changes them, here or in a mode's step.

import * as v from 'valibot';
import type { Data, Upgrade } from '../../../core/format';
import type { Terms } from './terms';

export const FORMER_TERMS: Terms = {
  showsClock: true,
  startScore: 0,
  pairPoints: 10,
  hasCombos: true,
  comboWindowMs: 3000,
  comboPoints: 5,
  longestPaidCombo: 10,
  shuffleCost: 0,
  hasRedo: true,
  atDeadEnd: 'ask',
  teaches: false,
};

/** A run of the second release says that it is of edition 2, unless it began under the first. */
const beganInFirstRelease = (run: Data): boolean =>
  v.parse(v.picklist([1, 2]), run.edition ?? 1) === 1;

/** The game's step: the terms that most modes had. */
export const withFormerTerms: Upgrade = (run) => ({
  ...run,
  terms: {
    ...FORMER_TERMS,
    ...(beganInFirstRelease(run) && { undoTakesTime: true, forgivesDebt: true }),
  },
});

/** The step after it: where a mode's terms differed. What they copy from a setup is checked later. */
export const withOwnFormerTerms =
  (termsOf: (setup: Data, isFirstRelease: boolean) => Data): Upgrade =>
  (run) => {
    const data = v.looseObject({});
    const { setup, terms } = v.parse(v.object({ setup: data, terms: data }), run);
    return { ...run, terms: { ...terms, ...termsOf(setup, beganInFirstRelease(run)) } };
  };

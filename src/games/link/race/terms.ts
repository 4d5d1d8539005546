import * as v from 'valibot';
import type { Upgrade } from '../../../core/format';
import { durationSchema } from '../../../core/run';
import { type Schema, wholeNumber } from '../../../core/schemas';
import { withFormerTerms, withOwnFormerTerms } from '../play/former-terms';
import { RELAXED_TERMS, TERMS_ENTRIES, type Terms, pointsSchema } from '../play/terms';

export interface RacingTerms extends Terms {
  /** The length of the combo that earns a prop first. */
  readonly firstPropCombo: number;
  readonly pairsBetweenProps: number;
  /** From sending an attack until it lands. */
  readonly warningMs: number;
  readonly cloudMs: number;
  /** Of the tiles that are left. */
  readonly cloudedShare: number;
}

export const RACING_TERMS: RacingTerms = {
  ...RELAXED_TERMS,
  firstPropCombo: 3,
  pairsBetweenProps: 5,
  // A second, and one tick of the clock for the screen to hear of it.
  warningMs: 1200,
  cloudMs: 4000,
  cloudedShare: 0.35,
};

export const racingTermsSchema: Schema<RacingTerms> = v.object({
  ...TERMS_ENTRIES,
  // A racer has no other way out of a dead end.
  shuffleCost: pointsSchema,
  firstPropCombo: wholeNumber(1, 999),
  pairsBetweenProps: wholeNumber(1, 999),
  warningMs: durationSchema,
  cloudMs: wholeNumber(1, 60_000),
  cloudedShare: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});

const withFormerProps = withOwnFormerTerms(() => ({
  firstPropCombo: 3,
  pairsBetweenProps: 5,
  warningMs: 1200,
  cloudMs: 4000,
  cloudedShare: 0.35,
}));

export const withFormerRacingTerms: Upgrade = (run) => withFormerProps(withFormerTerms(run));

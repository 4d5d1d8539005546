import * as v from 'valibot';
import type { Upgrade } from '../../../core/format';
import { durationSchema } from '../../../core/run';
import { type Schema, wholeNumber } from '../../../core/schemas';
import { withFormerTerms, withOwnFormerTerms } from '../play/former-terms';
import { RELAXED_TERMS, TERMS_ENTRIES, type Terms, pointsSchema } from '../play/terms';

/**
 * A racer's meter holds as much as their board began with pairs, and a full one earns a prop. So
 * what a pair adds is also how often a whole board of such pairs would fill it.
 */
interface MeterRule {
  readonly meter: { readonly pairFill: number; readonly comboFill: number };
}

/** In races from before the meter, only combos earn props. */
export interface ComboRule {
  /** The length of the combo that earns a prop first. */
  readonly firstPropCombo: number;
  readonly pairsBetweenProps: number;
}

export type RacingTerms = AttackTerms & (MeterRule | ComboRule);

interface AttackTerms extends Terms {
  /** From sending an attack until it lands. */
  readonly warningMs: number;
  readonly cloudMs: number;
  /** Of the tiles that are left. */
  readonly cloudedShare: number;
}

export const RACING_TERMS: RacingTerms = {
  ...RELAXED_TERMS,
  // Two props at any pace, since a third would come with the last pair. Combos bring them sooner.
  meter: { pairFill: 2.25, comboFill: 3 },
  // A second, and one tick of the clock for the screen to hear of it.
  warningMs: 1200,
  cloudMs: 4000,
  cloudedShare: 0.35,
};

const ENTRIES = {
  ...TERMS_ENTRIES,
  // A racer has no other way out of a dead end.
  shuffleCost: pointsSchema,
  warningMs: durationSchema,
  cloudMs: wholeNumber(1, 60_000),
  cloudedShare: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
};

const fillSchema = v.pipe(v.number(), v.minValue(0.25), v.maxValue(999));
const comboSchema = wholeNumber(1, 999);

export const racingTermsSchema: Schema<RacingTerms> = v.union([
  v.object({ ...ENTRIES, meter: v.object({ pairFill: fillSchema, comboFill: fillSchema }) }),
  v.object({ ...ENTRIES, firstPropCombo: comboSchema, pairsBetweenProps: comboSchema }),
]);

const withFormerProps = withOwnFormerTerms(() => ({
  firstPropCombo: 3,
  pairsBetweenProps: 5,
  warningMs: 1200,
  cloudMs: 4000,
  cloudedShare: 0.35,
}));

export const withFormerRacingTerms: Upgrade = (run) => withFormerProps(withFormerTerms(run));

import * as v from 'valibot';
import { itemAt } from '../../../core/lists';
import type { Outcome } from '../../../core/scoring';
import { wholeNumber } from '../../../core/schemas';
import { inNotation } from '../../../games/link/deal/dealer';
import { parOf } from '../../../games/link/play/par';
import type { RemoteThinker, Urgency } from '../../../games/link/thinker';
import { ENDLESS_CATEGORY, chapterOf, isEndless, isLevel } from './chapters';
import { SETS, endlessPlan } from './endless';
import { LEVELS } from './levels';
import { withOwnFormerTerms } from '../../../games/link/play/former-terms';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../../games/link/play/state';
import { RELAXED_TERMS, type Terms } from '../../../games/link/play/terms';
import {
  type LinkMode,
  type LinkPosition,
  boardProgress,
  lastingHelp,
  linkMode,
} from '../../../games/link/play/link-mode';
import { boardOutcome } from '../../../games/link/play/outcome';

export interface JourneySetup extends LinkSetup {
  readonly level: number;
  readonly parMs: number;
  readonly teaches: boolean;
}

/** Reading the lesson should not cost a star, so par allows for it. */
const LESSON_MS = 15_000;

export function beatPar({ run }: LinkPosition<JourneySetup>): boolean {
  return run.elapsed < run.setup.parMs;
}

/** One star each for clearing, using no help and beating par, if the board were cleared now. */
export function starsInReach(position: LinkPosition<JourneySetup>): number {
  if (position.status === 'lost') return 0;
  return 1 + Number(!position.state.helped) + Number(beatPar(position));
}

export const starsFor = (position: LinkPosition<JourneySetup>): number =>
  position.status === 'won' ? starsInReach(position) : 0;

const termsFor = ({ parMs, teaches }: JourneySetup): Terms => ({
  ...RELAXED_TERMS,
  parMs,
  teaches,
});

function namedLevel(level: number, isNewcomer: boolean): JourneySetup {
  const { board, rule, par } = itemAt(LEVELS, level - 1);
  const pictures = itemAt(SETS, chapterOf(level) % SETS.length);
  const teaches = isNewcomer && level === 1;
  return { board, rule, pictures, level, parMs: par * 1000 + (teaches ? LESSON_MS : 0), teaches };
}

async function endlessLevel(
  level: number,
  thinker: RemoteThinker,
  urgency: Urgency,
): Promise<JourneySetup> {
  const { recipe, pictures, seed } = endlessPlan(level);
  const { rule } = recipe;
  const deal = await thinker.ask('dealAimed', [recipe, seed], urgency);
  const parMs = parOf(deal.board, rule) * 1000;
  return { ...inNotation(deal), rule, pictures, level, parMs, teaches: false };
}

function outcome(position: LinkPosition<JourneySetup>): Outcome {
  const { level } = position.run.setup;
  const stars = starsFor(position);
  if (!isEndless(level)) return { ...boardOutcome(`journey/${level}`, position), stars };
  // The scores of different boards are no contest, so these have no best.
  return {
    ...boardOutcome(ENDLESS_CATEGORY, position),
    score: undefined,
    inSeries: { number: level, stars },
  };
}

/** An endless level is dealt and tried many times over, so the thinker does it. */
export function journeyMode(thinker: RemoteThinker): LinkMode<JourneySetup> {
  return linkMode(termsFor, {
    id: 'journey',
    upgrades: [withOwnFormerTerms(({ parMs, teaches }) => ({ parMs, teaches }))],
    slotPerVariant: { exists: isLevel, isForgottenOnceOver: ({ level }) => isEndless(level) },
    // Or one hint would put a star out of reach for good.
    help: { ...lastingHelp(), lapses: true },
    setupSchema: v.object({
      ...LINK_SETUP_ENTRIES,
      level: wholeNumber(1),
      parMs: wholeNumber(1),
      teaches: v.boolean(),
    }),

    create({ variant, isNewcomer, signal }) {
      const level = Number(variant);
      return isEndless(level)
        ? endlessLevel(level, thinker, { signal })
        : namedLevel(level, isNewcomer);
    },

    variantOf: ({ level }) => String(level),
    progress: (position) => ({ ...boardProgress(position), level: position.run.setup.level }),
    outcome,
  });
}

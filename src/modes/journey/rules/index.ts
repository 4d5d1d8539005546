import * as v from 'valibot';
import { itemAt } from '../../../core/lists';
import type { PictureSet } from '../../../core/pictures';
import { wholeNumber } from '../../../core/schemas';
import { chapterOf, isLevel } from './chapters';
import { LEVELS } from './levels';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../../games/link/play/state';
import { RELAXED_TERMS, type Terms } from '../../../games/link/play/terms';
import {
  type LinkPosition,
  boardOutcome,
  boardProgress,
  lastingHelp,
  linkMode,
} from '../../../games/link/play/link-mode';

export interface JourneySetup extends LinkSetup {
  readonly level: number;
  readonly parMs: number;
  readonly teaches: boolean;
}

/** The chapters take turns with these. */
const SETS: PictureSet[] = ['fruit', 'snacks', 'animals', 'nature', 'travel', 'play', 'home'];

export function beatPar({ run }: LinkPosition<JourneySetup>): boolean {
  return run.elapsed < run.setup.parMs;
}

/** One star each for clearing, using no help and beating par. */
export function starsFor(position: LinkPosition<JourneySetup>): number {
  if (position.status !== 'won') return 0;
  return 1 + Number(!position.state.helped) + Number(beatPar(position));
}

const termsFor = ({ parMs, teaches }: JourneySetup): Terms => ({
  ...RELAXED_TERMS,
  parMs,
  teaches,
});

export const journey = linkMode(termsFor, {
  id: 'journey',
  slotPerVariant: true,
  // Or one hint would put a star out of reach for good.
  help: { ...lastingHelp(), lapses: true },
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    level: wholeNumber(1),
    parMs: wholeNumber(1),
    teaches: v.boolean(),
  }),

  create({ variant, isNewcomer }) {
    const level = Number(variant);
    const { board, rule, par } = itemAt(LEVELS, level - 1);
    const pictures = itemAt(SETS, chapterOf(level) % SETS.length);
    return { board, rule, pictures, level, parMs: par * 1000, teaches: isNewcomer && level === 1 };
  },

  variantOf: ({ level }) => String(level),
  hasVariant: isLevel,
  progress: (position) => ({ ...boardProgress(position), level: position.run.setup.level }),
  outcome: (position) => ({
    ...boardOutcome(`journey/${position.run.setup.level}`, position),
    stars: starsFor(position),
  }),
});

import * as v from 'valibot';
import { itemAt } from '../../../core/lists';
import type { Outcome } from '../../../core/scoring';
import { DEALT_SETS } from '../../../core/pictures';
import { pickOne, randomSeed } from '../../../core/random';
import { eachOrDefault, wholeNumber } from '../../../core/schemas';
import { formatBoard } from '../../../games/link/board/notation';
import { GRADES } from '../../../games/link/deal/difficulties';
import { type LinkMode, type LinkPosition, linkMode } from '../../../games/link/play/link-mode';
import { boardOutcome } from '../../../games/link/play/outcome';
import { withOwnFormerTerms } from '../../../games/link/play/former-terms';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../../games/link/play/state';
import { RELAXED_TERMS, type Terms } from '../../../games/link/play/terms';
import type { RemoteThinker } from '../../../games/link/thinker';
import { LADDER } from './ladder';

export const GRADES_AND_LADDER = [...GRADES, 'ladder'] as const;

interface PuzzleOptions {
  readonly grade: (typeof GRADES_AND_LADDER)[number];
}

export interface PuzzleSetup extends LinkSetup, PuzzleOptions {
  /** Its number on the ladder. */
  readonly rung?: number;
}

export const puzzleOptionsIn = eachOrDefault<PuzzleOptions>(
  { grade: v.picklist(GRADES_AND_LADDER) },
  { grade: 'easy' },
);

const TERMS: Terms = {
  ...RELAXED_TERMS,
  showsClock: false,
  hasCombos: false,
  shuffleCost: undefined,
};

const withFormerPuzzleTerms = withOwnFormerTerms(() => ({
  showsClock: false,
  hasCombos: false,
  shuffleCost: undefined,
}));

function rungSetup(rung: number): PuzzleSetup {
  const pictures = itemAt(DEALT_SETS, (rung - 1) % DEALT_SETS.length);
  return { ...itemAt(LADDER, rung - 1), pictures, grade: 'ladder', rung };
}

function outcome(position: LinkPosition<PuzzleSetup>): Outcome {
  const { grade, rung } = position.run.setup;
  const inSeries = rung && position.status === 'won' ? { number: rung, stars: 1 } : undefined;
  return { ...boardOutcome(`puzzle/${grade}`, position), score: undefined, inSeries };
}

/**
 * Making a graded puzzle is slow, so the thinker does it. A new game's variant is a rung of the
 * ladder, and `nextRung` is the one that the player has reached.
 */
export function puzzleMode(thinker: RemoteThinker, nextRung: () => number): LinkMode<PuzzleSetup> {
  return linkMode<PuzzleSetup>(() => TERMS, {
    id: 'puzzle',
    upgrades: [withFormerPuzzleTerms],
    setupSchema: v.object({
      ...LINK_SETUP_ENTRIES,
      grade: v.picklist(GRADES_AND_LADDER),
      rung: v.optional(wholeNumber(1)),
    }),

    async create({ variant, options, random, signal }) {
      const { grade } = puzzleOptionsIn(options);
      if (variant || grade === 'ladder') return rungSetup(Number(variant) || nextRung());
      const { board, rule } = await thinker.ask('makePuzzle', [grade, randomSeed(random)], {
        signal,
      });
      return { board: formatBoard(board), rule, grade, pictures: pickOne(DEALT_SETS, random) };
    },

    isSameGame: (saved, wanted) => wanted.rung !== undefined && saved.rung === wanted.rung,
    outcome,
  });
}

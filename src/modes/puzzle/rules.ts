import * as v from 'valibot';
import { DEALT_SETS } from '../../core/pictures';
import { pickOne, randomSeed } from '../../core/random';
import { eachOrDefault } from '../../core/schemas';
import { GRADES, type Grade } from '../../games/link/deal/grades';
import { formatBoard } from '../../games/link/board/notation';
import type { RemoteAdviser } from '../../games/link/solve/adviser';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../games/link/play/state';
import { RELAXED_TERMS, type Terms } from '../../games/link/play/terms';
import { type LinkMode, boardOutcome, linkMode } from '../../games/link/play/link-mode';

export interface PuzzleOptions {
  readonly grade: Grade;
}

export type PuzzleSetup = LinkSetup & PuzzleOptions;

export const puzzleOptionsIn = eachOrDefault<PuzzleOptions>(
  { grade: v.picklist(GRADES) },
  { grade: 'easy' },
);

const TERMS: Terms = {
  ...RELAXED_TERMS,
  showsClock: false,
  hasCombos: false,
  shuffleCost: undefined,
};

/** Making a puzzle is slow, so the adviser does it. */
export function puzzleMode(adviser: RemoteAdviser): LinkMode<PuzzleSetup> {
  return linkMode<PuzzleSetup>(() => TERMS, {
    id: 'puzzle',
    setupSchema: v.object({ ...LINK_SETUP_ENTRIES, grade: v.picklist(GRADES) }),

    async create({ options, random, signal }) {
      const { grade } = puzzleOptionsIn(options);
      const { board, rule } = await adviser.ask('makePuzzle', [grade, randomSeed(random)], {
        signal,
      });
      return { board: formatBoard(board), rule, grade, pictures: pickOne(DEALT_SETS, random) };
    },

    outcome: (position) => ({
      ...boardOutcome(`puzzle/${position.run.setup.grade}`, position),
      score: undefined,
    }),
  });
}

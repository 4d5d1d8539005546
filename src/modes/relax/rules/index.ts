import * as v from 'valibot';
import type { MoveSource } from '../../../core/move-source';
import type { Random } from '../../../core/random';
import { wholeNumber } from '../../../core/schemas';
import type { Size } from '../../../core/size';
import { openPairs } from '../../../games/link/board/links';
import { type Deal, dealRectangle, inNotation } from '../../../games/link/deal/dealer';
import { withFacesRenamed } from '../../../games/link/deal/relabel';
import { type LinkMode, linkMode } from '../../../games/link/play/link-mode';
import {
  LINK_SETUP_ENTRIES,
  type LinkMove,
  type LinkSetup,
  type LinkState,
} from '../../../games/link/play/state';
import { RELAXED_TERMS, type Terms } from '../../../games/link/play/terms';
import { type TileSize, relaxOptionsIn } from './options';

export interface RelaxSetup extends LinkSetup {
  /** The number of the landscape under the tiles. */
  readonly picture: number;
}

/** What a new board depends on, beyond the options. */
interface Surroundings {
  boardFor(tiles: TileSize): Size;
  nextPicture(): number;
}

export const GLOW_AFTER_MS = 20_000;
const COPIES_PER_FACE = 4;
/** A set's first faces are its most distinct. */
const MOST_FACES = 14;
const CLEAREST_FACES = 20;

const TERMS: Terms = {
  ...RELAXED_TERMS,
  showsClock: false,
  pairPoints: 0,
  hasCombos: false,
  hasRedo: false,
  atDeadEnd: 'free-shuffle',
};

/** Marks a pair once the player has gone a long while without a move. */
const glow: MoveSource<RelaxSetup, LinkState, LinkMove> = {
  next({ state, run }) {
    const [pair] = state.hint ? [] : openPairs(state.board, 1);
    const at = (run.moves.at(-1)?.at ?? 0) + GLOW_AFTER_MS;
    return pair && { at, move: { type: 'hint', pair, isUnasked: true } };
  },
};

export function dealGently(size: Size, random: Random): Deal {
  const faces = Math.min(Math.floor((size.width * size.height) / COPIES_PER_FACE), MOST_FACES);
  const deal = dealRectangle(size, { rule: 'still', faces, difficulty: 'easy' }, random);
  return { ...deal, board: withFacesRenamed(deal.board, random, CLEAREST_FACES) };
}

export function relaxMode(surroundings: Surroundings): LinkMode<RelaxSetup> {
  return linkMode<RelaxSetup>(() => TERMS, {
    id: 'relax',
    setupSchema: v.object({ ...LINK_SETUP_ENTRIES, picture: wholeNumber() }),
    rivals: () => [glow],
    // Nothing is held against the player, and the menu counts no pairs.
    help: undefined,
    feats: undefined,
    progress: undefined,

    create({ options, random }) {
      const { tiles, pictures } = relaxOptionsIn(options);
      const deal = dealGently(surroundings.boardFor(tiles), random);
      return { ...inNotation(deal), rule: 'still', pictures, picture: surroundings.nextPicture() };
    },

    outcome: ({ run, status }) => ({
      category: 'relax',
      won: status === 'won',
      timeMs: run.elapsed,
    }),
  });
}

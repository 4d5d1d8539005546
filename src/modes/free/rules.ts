import * as v from 'valibot';
import { TIMERS, type Timer } from '../../core/mode';
import { FACES_PER_SET, PICTURE_SETS, type PictureSet } from '../../core/pictures';
import { type Random, randomSeed } from '../../core/random';
import { eachOrDefault } from '../../core/schemas';
import { countTiles } from '../../games/link/board/board';
import { type Deal, inNotation } from '../../games/link/deal/dealer';
import { DIFFICULTIES } from '../../games/link/deal/difficulties';
import { AMOUNTS, type BoardOptions, FREE_SIZES } from '../../games/link/deal/free-board';
import { SHAPE_IDS } from '../../games/link/deal/shapes';
import { RULES } from '../../games/link/board/movement';
import { parseBoard } from '../../games/link/board/notation';
import type { RemoteThinker, Urgency } from '../../games/link/thinker';
import { withOwnFormerTerms } from '../../games/link/play/former-terms';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../games/link/play/state';
import { PAIR_REFUND_MS, RELAXED_TERMS, type Terms } from '../../games/link/play/terms';
import { type LinkMode, linkMode } from '../../games/link/play/link-mode';
import { boardOutcome } from '../../games/link/play/outcome';

export interface FreeOptions extends BoardOptions {
  readonly pictures: PictureSet;
  readonly timer: Timer;
}

export interface FreeSetup extends LinkSetup {
  readonly timer: Timer;
  readonly isShaped?: boolean;
}

export const freeOptionsIn = eachOrDefault<FreeOptions>(
  {
    size: v.picklist(FREE_SIZES),
    shape: v.picklist(['rectangle', ...SHAPE_IDS]),
    rule: v.picklist(RULES),
    stones: v.picklist(AMOUNTS),
    ice: v.picklist(AMOUNTS),
    faceDown: v.picklist(AMOUNTS),
    locks: v.picklist(AMOUNTS),
    fuses: v.picklist(AMOUNTS),
    difficulty: v.picklist(DIFFICULTIES),
    pictures: v.picklist(PICTURE_SETS),
    timer: v.picklist(TIMERS),
  },
  {
    size: '6x10',
    shape: 'rectangle',
    rule: 'still',
    stones: 'none',
    ice: 'none',
    faceDown: 'none',
    locks: 'none',
    fuses: 'none',
    difficulty: 'normal',
    pictures: 'animals',
    timer: 'off',
  },
);

const LIMIT_MS_PER_TILE = 2500;

function termsFor({ board, timer }: FreeSetup): Terms {
  const limitMs = countTiles(parseBoard(board)) * LIMIT_MS_PER_TILE;
  return { ...RELAXED_TERMS, countdown: { limitMs, timer, pairRefundMs: PAIR_REFUND_MS } };
}

const withFormerCountdown = withOwnFormerTerms(({ board, timer }) => {
  const tiles = countTiles(parseBoard(v.parse(LINK_SETUP_ENTRIES.board, board)));
  return { countdown: { limitMs: 2500 * tiles, timer, pairRefundMs: 2000 } };
});

/** A large board with stones and ice is slow to deal, so the thinker does it. */
export function dealBoard(
  options: BoardOptions,
  thinker: RemoteThinker,
  random: Random,
  urgency: Urgency,
): Promise<Deal> {
  return thinker.ask('dealFreeBoard', [options, FACES_PER_SET, randomSeed(random)], urgency);
}

export function freeMode(thinker: RemoteThinker): LinkMode<FreeSetup> {
  return linkMode(termsFor, {
    id: 'free',
    upgrades: [withFormerCountdown],
    setupSchema: v.object({
      ...LINK_SETUP_ENTRIES,
      timer: v.picklist(TIMERS),
      isShaped: v.optional(v.boolean()),
    }),

    async create(request) {
      const options = freeOptionsIn(request.options);
      const { rule, pictures, timer, shape } = options;
      const deal = await dealBoard(options, thinker, request.random, { signal: request.signal });
      return {
        ...inNotation(deal),
        rule,
        pictures,
        timer,
        ...(shape !== 'rectangle' && { isShaped: true }),
      };
    },

    outcome(position) {
      const { width, height } = position.state.board;
      const kind = position.run.setup.isShaped ? 'shapes' : `${width}x${height}`;
      return boardOutcome(`free/${kind}`, position);
    },
  });
}

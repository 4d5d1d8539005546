import * as v from 'valibot';
import { type Random, randomSeed } from '../../../core/random';
import { eachOrDefault, wholeNumber } from '../../../core/schemas';
import { inNotation } from '../../../games/link/deal/dealer';
import { linkFeats } from '../../../games/link/play/feats';
import {
  LINK_PLAY,
  type LinkMode,
  type LinkPosition,
  boardProgress,
} from '../../../games/link/play/link-mode';
import { LINK_SETUP_ENTRIES } from '../../../games/link/play/state';
import { startScoreSchema } from '../../../games/link/play/terms';
import type { RemoteThinker } from '../../../games/link/thinker';
import { type ArcadeSetup, type ArcadeState, type Standing, arcadeGame } from './game';
import { levelOf } from './levels';
import { FIRST_STOCK, rewardOfLevel, stockSchema, withAid } from './stock';
import { withFormerArcadeTerms } from './terms';

type ArcadePosition = LinkPosition<ArcadeSetup, ArcadeState>;

interface ArcadeOptions {
  readonly isBig: boolean;
}

export const arcadeOptionsIn = eachOrDefault<ArcadeOptions>(
  { isBig: v.boolean() },
  { isBig: false },
);

export const categoryOf = ({ isBig }: ArcadeOptions): string =>
  `arcade/${isBig ? 'big' : 'normal'}`;

/** It bounds what a save may claim. By then a whole level has one second. */
const LAST_LEVEL = 999;

const firstStanding = (isBig: boolean): Standing => ({
  isBig,
  level: 1,
  score: 0,
  stock: FIRST_STOCK,
  longestCombo: 0,
  earlierMs: 0,
});

/** The run as it stands, with this level's play. */
export function standingAt({ run: { setup, elapsed }, state }: ArcadePosition): Standing {
  return {
    isBig: setup.isBig,
    level: setup.level,
    score: state.score,
    stock: state.stock,
    longestCombo: Math.max(setup.longestCombo, state.combo.longest),
    earlierMs: setup.earlierMs + elapsed,
  };
}

export function afterLevel(position: ArcadePosition): Standing {
  const { level, stock, ...rest } = standingAt(position);
  return {
    ...rest,
    level: level + 1,
    stock: withAid(stock, rewardOfLevel(level), 1, position.state.terms),
  };
}

const hasScored = ({ state }: ArcadePosition): boolean => state.score > 0;

/** The thinker deals, so that a big board costs no frame. */
export function arcadeMode(thinker: RemoteThinker): LinkMode<ArcadeSetup, ArcadeState> {
  async function dealLevel(
    standing: Standing,
    random: Random,
    signal?: AbortSignal,
  ): Promise<ArcadeSetup> {
    const { size, rule, faces, pictures } = levelOf(standing.level, standing.isBig);
    const order = { rule, faces, difficulty: 'normal' } as const;
    const deal = await thinker.ask('dealRectangle', [size, order, randomSeed(random)], { signal });
    return { ...standing, ...inNotation(deal), rule, pictures };
  }

  return {
    ...LINK_PLAY,
    id: 'arcade',
    game: arcadeGame,
    upgrades: [withFormerArcadeTerms],
    setupSchema: v.object({
      ...LINK_SETUP_ENTRIES,
      isBig: v.boolean(),
      level: wholeNumber(1, LAST_LEVEL),
      score: startScoreSchema,
      stock: stockSchema,
      longestCombo: wholeNumber(0, 999),
      earlierMs: wholeNumber(0, 2 ** 40),
    }),

    create: ({ options, random, signal }) =>
      dealLevel(firstStanding(arcadeOptionsIn(options).isBig), random, signal),

    nextBoard: {
      exists: ({ status, run }) => status === 'won' && run.setup.level < LAST_LEVEL,
      create: (position, random) => dealLevel(afterLevel(position), random),
    },

    restart: ({ run }, random) => dealLevel(firstStanding(run.setup.isBig), random),

    hasBegun: hasScored,

    progress: (position) =>
      position.status === 'playing'
        ? { ...boardProgress(position), level: position.run.setup.level }
        : { level: afterLevel(position).level },

    outcome(position) {
      const { level, score, longestCombo, earlierMs } = standingAt(position);
      const ranked = hasScored(position) ? { level, combo: longestCombo } : undefined;
      return {
        category: categoryOf(position.run.setup),
        won: false,
        timeMs: earlierMs,
        score,
        ranked,
      };
    },

    feats: ({ run, state, status }) => ({
      ...linkFeats(state),
      'arcade/levels': run.setup.level - Number(status !== 'won'),
    }),
  };
}

import * as v from 'valibot';
import type { Match } from '../../../core/match';
import type { Mode } from '../../../core/mode';
import { randomSeed } from '../../../core/random';
import { eachOrDefault } from '../../../core/schemas';
import type { Feats } from '../../../core/scoring';
import { charmsGame } from '../../../games/link/charms/game';
import { newRun } from '../../../games/link/charms/new-run';
import { RANKS } from '../../../games/link/charms/ranks';
import { readRunCode } from '../../../games/link/charms/run-link';
import {
  type RunMove,
  type RunSetup,
  type RunState,
  achievementOf,
  moveSchema,
  setupSchema,
} from '../../../games/link/charms/state';
import { FEATS } from './feats';
import { weeklyRun } from './week';

export type CharmsMatch = Match<RunSetup, RunState, RunMove>;

export const WEEKLY = 'weekly';

export const charmsOptionsIn = eachOrDefault<{ readonly rank: number }>(
  { rank: v.picklist(RANKS) },
  { rank: 1 },
);

export const categoryOf = ({ rank, week }: Pick<RunSetup, 'rank' | 'week'>): string =>
  `charms/${week ? WEEKLY : rank}`;

type RunName = Pick<RunSetup, 'seed' | 'rank'>;

const isSameRun = (a: RunName, b: RunName): boolean => a.seed === b.seed && a.rank === b.rank;

function featsOf(state: RunState): Feats {
  const { setup, hand, bestLink, now } = state;
  const { boardsWon, score } = achievementOf(state);
  const feats: Feats = { [FEATS.boards]: boardsWon, [FEATS.link]: bestLink };
  if (setup.week) feats[FEATS.week(setup.week)] = score;
  if (now.phase !== 'won') return feats;
  feats[FEATS.rank(setup.rank)] = 1;
  for (const { id } of hand) feats[FEATS.charm(id)] = setup.rank;
  return feats;
}

/** A variant is `weekly` or a friend's code. */
export const charmsMode: Mode<RunSetup, RunState, RunMove> = {
  id: 'charms',
  game: charmsGame,
  setupSchema,
  moveSchema,

  create({ variant, options, today, random }) {
    if (variant === WEEKLY) return weeklyRun(today);
    const sent = readRunCode(variant);
    if (typeof sent === 'string') return newRun(randomSeed(random), charmsOptionsIn(options).rank);
    const { seed, rank, ...toBeat } = sent;
    const weekly = weeklyRun(today);
    return { ...(isSameRun(weekly, sent) ? weekly : newRun(seed, rank)), toBeat };
  },

  // A run that others play too is played again as it was.
  restart: ({ run: { setup } }, random) =>
    (setup.week ?? setup.toBeat) ? { ...setup } : newRun(randomSeed(random), setup.rank),

  isSameGame: isSameRun,
  hasBegun: ({ run }) => run.moves.some(({ move }) => move.type === 'link'),
  progress: ({ state }) => ({ board: state.number }),
  feats: ({ state }) => featsOf(state),

  outcome({ state, status, run }) {
    const { boardsWon, score } = achievementOf(state);
    const ranked = { level: boardsWon, hand: state.hand.map(({ id }) => id) };
    return {
      category: categoryOf(run.setup),
      won: status === 'won',
      // There is no clock, so no time is a best.
      cleared: false,
      timeMs: run.elapsed,
      score,
      ranked: score > 0 ? ranked : undefined,
    };
  },
};

import type { Match } from '../../../core/match';
import type { LastingHelp } from '../../../core/attempts';
import type { Mode, Progress } from '../../../core/mode';
import type { Position } from '../../../core/run';
import { linkFeats } from './feats';
import { givesHelp, linkGame, shuffleMove } from './game';
import {
  type LinkMove,
  type LinkSetup,
  type LinkState,
  linkMoveSchema,
  nameOfBoard,
  timeLeft,
} from './state';
import type { Terms } from './terms';

export type LinkMode<Setup = LinkSetup, State = LinkState> = Mode<Setup, State, LinkMove>;
export type LinkMatch<Setup = LinkSetup, State = LinkState> = Match<Setup, State, LinkMove>;
export type LinkPosition<Setup = LinkSetup, State = LinkState> = Position<Setup, State, LinkMove>;

/** How every Link mode takes its moves. */
export const LINK_PLAY = {
  moveSchema: linkMoveSchema,
  isWaiting: (state) => state.isDeadEnd || (state.terms.teaches && !state.hasPaired),
  automaticMove: (state, random) =>
    state.isDeadEnd && state.terms.atDeadEnd === 'free-shuffle'
      ? shuffleMove(state, random)
      : undefined,
  feats: ({ state }) => linkFeats(state),
} satisfies Partial<LinkMode>;

export const lastingHelp = <Setup extends LinkSetup>(): LastingHelp<
  Setup,
  LinkState,
  LinkMove
> => ({
  boardOf: nameOfBoard,
  isGivenBy: givesHelp,
  wasGiven: (state) => state.helped,
  marked: (setup, isHelped) => ({ ...setup, helped: isHelped || undefined }),
});

/** Completes a mode with the parts that all Link modes share. */
export function linkMode<Setup extends LinkSetup>(
  termsFor: (setup: Setup) => Terms,
  parts: Omit<LinkMode<Setup>, 'game' | 'moveSchema'>,
): LinkMode<Setup> {
  return {
    ...LINK_PLAY,
    game: linkGame(termsFor),
    help: lastingHelp(),
    hasBegun: ({ state }) => state.hasPaired,
    progress: boardProgress,
    ...parts,
  };
}

export function boardProgress({ state, run }: LinkPosition): Progress {
  const left = timeLeft(state, run.elapsed);
  return { pairsLeft: state.tilesLeft / 2, timeLeftMs: left < Infinity ? left : undefined };
}

import * as v from 'valibot';
import type { Game } from '../../core/game';
import type { Match } from '../../core/match';
import type { Mode } from '../../core/mode';
import { DEALT_SETS } from '../../core/pictures';
import { type Random, pickOne } from '../../core/random';
import type { Position } from '../../core/run';
import { wholeNumber } from '../../core/schemas';
import { dealRectangle } from '../../games/link/deal/dealer';
import type { PlayerSide } from '../../games/link/play/controller';
import { relaxedGame, shuffleMove } from '../../games/link/play/game';
import { formatBoard } from '../../games/link/board/notation';
import {
  LINK_SETUP_ENTRIES,
  type LinkMove,
  type LinkSetup,
  type LinkState,
  linkMoveSchema,
} from '../../games/link/play/state';
import type { LinkPosition } from '../../games/link/play/link-mode';

export const PLAYERS = [0, 1] as const;

export type Player = (typeof PLAYERS)[number];
export type Wins = readonly [number, number];

export interface DuelSetup extends LinkSetup {
  /** The rounds that each player won before this one. */
  readonly wins: Wins;
  readonly earlierMs: number;
}

export type DuelState = readonly [LinkState, LinkState];

export interface DuelMove {
  readonly player: Player;
  readonly move: LinkMove;
}

export type DuelPosition = Position<DuelSetup, DuelState, DuelMove>;
export type DuelMatch = Match<DuelSetup, DuelState, DuelMove>;

export const WINS_NEEDED = 2;
const SIZE = { width: 6, height: 6 };
const FACES = 9;

export const roundWinner = (state: DuelState): Player | undefined =>
  PLAYERS.find((player) => state[player].tilesLeft === 0);

/** The rounds that each player has won, this one included. */
export function winsAfter({ run, state }: DuelPosition): Wins {
  const winner = roundWinner(state);
  const [first, second] = run.setup.wins;
  return [first + Number(winner === 0), second + Number(winner === 1)];
}

/** One player's half of a round, as a game of its own. */
export function halfOf({ run, state }: DuelPosition, player: Player): LinkPosition {
  const own = run.moves.filter(({ move }) => move.player === player);
  const moves = own.map(({ at, move }) => ({ at, move: move.move }));
  return {
    run: { ...run, moves },
    state: state[player],
    status: relaxedGame.status(state[player]),
  };
}

/** One player's view of a match, for a controller of their own. */
export function sideOf(match: DuelMatch, player: Player): PlayerSide {
  return {
    get state() {
      return match.state[player];
    },
    get elapsed() {
      return match.elapsed;
    },
    get isInPlay() {
      return match.isInPlay;
    },
    play: (move) => match.play({ player, move }),
    changed: match.changed,
    moved: {
      listen: (listener) =>
        match.moved.listen(({ move: { player: mover, move }, before, after }) => {
          if (mover === player) listener({ move, before: before[player], after: after[player] });
        }),
    },
  };
}

/** Two games of Link on one clock. The only tool is the shuffle at a dead end. */
const game: Game<DuelSetup, DuelState, DuelMove> = {
  edition: relaxedGame.edition,

  start: (setup, edition) => [relaxedGame.start(setup, edition), relaxedGame.start(setup, edition)],

  play(state, { player, move }, at) {
    const isAllowed = move.type === 'pair' || (move.type === 'shuffle' && state[player].isDeadEnd);
    const next = isAllowed ? relaxedGame.play(state[player], move, at) : undefined;
    return next && (player === 0 ? [next, state[1]] : [state[0], next]);
  },

  advance: (state) => state,
  status: (state) => (roundWinner(state) === undefined ? 'playing' : 'won'),
};

function dealRound(wins: Wins, earlierMs: number, random: Random): DuelSetup {
  const { board } = dealRectangle(
    SIZE,
    { rule: 'still', faces: FACES, difficulty: 'normal' },
    random,
  );
  const pictures = pickOne(DEALT_SETS, random);
  return { board: formatBoard(board), rule: 'still', pictures, wins, earlierMs };
}

function roundsWon(position: DuelPosition): number {
  const [first, second] = winsAfter(position);
  return first + second;
}

export const timePlayed = ({ run }: DuelPosition): number => run.setup.earlierMs + run.elapsed;
const winCount = wholeNumber(0, WINS_NEEDED - 1);

export const duel: Mode<DuelSetup, DuelState, DuelMove> = {
  id: 'duel',
  game,
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    wins: v.strictTuple([winCount, winCount]),
    earlierMs: wholeNumber(0, 2 ** 40),
  }),
  moveSchema: v.object({ player: v.picklist(PLAYERS), move: linkMoveSchema }),

  create: ({ random }) => dealRound([0, 0], 0, random),

  automaticMove(state, random) {
    const player = PLAYERS.find((each) => state[each].isDeadEnd);
    if (player === undefined) return undefined;
    const move = shuffleMove(state[player], random);
    return move && { player, move };
  },

  nextBoard: {
    exists: (position) => Math.max(...winsAfter(position)) < WINS_NEEDED,
    create: (position, random) => dealRound(winsAfter(position), timePlayed(position), random),
  },

  restart: ({ run: { setup } }, random) => dealRound(setup.wins, setup.earlierMs, random),

  hasBegun: (position) => position.run.moves.length > 0 || roundsWon(position) > 0,
  progress: (position) => ({ round: roundsWon(position) + 1 }),

  outcome: (position) => ({
    category: 'duel',
    won: position.status === 'won',
    timeMs: timePlayed(position),
  }),
};

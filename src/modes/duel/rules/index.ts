import * as v from 'valibot';
import type { Mode } from '../../../core/mode';
import { DEALT_SETS } from '../../../core/pictures';
import { type Random, pickOne, randomSeed } from '../../../core/random';
import type { Position } from '../../../core/run';
import { wholeNumber } from '../../../core/schemas';
import { parseSize } from '../../../core/size';
import { formatBoard } from '../../../games/link/board/notation';
import { dealRectangle } from '../../../games/link/deal/dealer';
import { parMsOf } from '../../../games/link/play/par';
import { LINK_SETUP_ENTRIES } from '../../../games/link/play/state';
import {
  type RacerMove,
  type RacingSetup,
  deadEndShuffle,
  racerMoveSchema,
  racingGame,
  seedSchema,
} from '../../../games/link/race/game';
import { withHeadStart } from '../../../games/link/race/head-start';
import type { Racers } from '../../../games/link/race/standings';
import { type DuelOptions, OPTION_ENTRIES, PLAYERS, type Player, duelOptionsIn } from './options';

export type Wins = readonly [number, number];

export interface DuelSetup extends RacingSetup, Partial<DuelOptions> {
  /** The board of the favoured player: the other's, without its first pairs. */
  readonly easedBoard?: string;
  /** The rounds that each player won before this one. */
  readonly wins: Wins;
  readonly earlierMs: number;
}

type DuelPosition = Position<DuelSetup, Racers, RacerMove>;

export const WINS_NEEDED = 2;
const COPIES = 4;

export const roundWinner = (racers: Racers): Player | undefined =>
  PLAYERS.find((player) => racers[player]?.tilesLeft === 0);

/** The rounds that each player has won, this one included. */
export function winsAfter({ run, state }: DuelPosition): Wins {
  const winner = roundWinner(state);
  const [first, second] = run.setup.wins;
  return [first + Number(winner === 0), second + Number(winner === 1)];
}

export const boardOf = (
  { board, favoured, easedBoard = board }: DuelSetup,
  player: Player,
): string => (player === favoured ? easedBoard : board);

/** `chosen` holds the options: those of the set-up, or the setup of an earlier round. */
function dealRound(chosen: unknown, wins: Wins, earlierMs: number, random: Random): DuelSetup {
  const options = duelOptionsIn(chosen);
  const size = parseSize(options.size);
  const faces = (size.width * size.height) / COPIES;
  const dealt = dealRectangle(size, { rule: 'still', faces, difficulty: 'normal' }, random);
  const eased = withHeadStart(dealt, 'still', options.headStart);
  return {
    ...options,
    board: formatBoard(dealt.board),
    ...(options.favoured !== 'nobody' && { easedBoard: formatBoard(eased) }),
    rule: 'still',
    pictures: pickOne(DEALT_SETS, random),
    seed: randomSeed(random),
    wins,
    earlierMs,
  };
}

function roundsWon(position: DuelPosition): number {
  const [first, second] = winsAfter(position);
  return first + second;
}

export const timePlayed = ({ run }: DuelPosition): number => run.setup.earlierMs + run.elapsed;
const winCount = wholeNumber(0, WINS_NEEDED - 1);

export const duel: Mode<DuelSetup, Racers, RacerMove> = {
  id: 'duel',
  game: racingGame(
    (setup) => PLAYERS.map((player) => boardOf(setup, player)),
    (racers) => (roundWinner(racers) === undefined ? 'playing' : 'won'),
  ),
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    ...v.partial(
      v.object({ ...OPTION_ENTRIES, seed: seedSchema, easedBoard: LINK_SETUP_ENTRIES.board }),
    ).entries,
    wins: v.strictTuple([winCount, winCount]),
    earlierMs: wholeNumber(0, 2 ** 40),
  }),
  moveSchema: racerMoveSchema,

  create: ({ options, random }) => dealRound(options, [0, 0], 0, random),
  automaticMove: deadEndShuffle,

  nextBoard: {
    exists: (position) => Math.max(...winsAfter(position)) < WINS_NEEDED,
    create: (position, random) =>
      dealRound(position.run.setup, winsAfter(position), timePlayed(position), random),
  },

  restart: ({ run: { setup } }, random) => dealRound(setup, setup.wins, setup.earlierMs, random),

  afterRestart: () => 'same-game',
  hasBegun: (position) => position.run.moves.length > 0 || roundsWon(position) > 0,
  progress: (position) => ({ round: roundsWon(position) + 1 }),

  outcome: (position) => ({
    category: 'duel',
    won: position.status === 'won',
    timeMs: timePlayed(position),
    parMs: parMsOf(position.run.setup) * Math.max(1, roundsWon(position)),
  }),
  feats: ({ state }) => ({ combo: Math.max(...state.map(({ recordCombo }) => recordCombo)) }),
};

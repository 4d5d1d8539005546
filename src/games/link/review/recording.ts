// A board's play as short texts, since hundreds are kept and each is checked whenever they change.

import * as v from 'valibot';
import { itemAt, range } from '../../../core/lists';
import { type TimedMove, playTimeSchema, positionsOf } from '../../../core/run';
import { checked, idSchema, listOf, shortText, wholeNumber } from '../../../core/schemas';
import type { Pair } from '../board/board';
import { RULES } from '../board/movement';
import { relaxedGame } from '../play/game';
import type { LinkPosition } from '../play/link-mode';
import {
  LINK_SETUP_ENTRIES,
  type LinkMove,
  MOST_REVIEWED_MOVES,
  linkMoveSchema,
} from '../play/state';
import { RELAXED_TERMS } from '../play/terms';

const LONGEST_BOARD = 4000;

const LETTERS = {
  pair: 'p',
  hint: 'h',
  shuffle: 's',
  undo: 'u',
  redo: 'r',
  rewind: 'w',
  help: 'x',
} as const;

/** Whole numbers, with dots between them. */
export const numbersSchema = v.pipe(
  shortText(10 * MOST_REVIEWED_MOVES),
  v.regex(/^(?:\d{1,9}(?:\.\d{1,9})*)?$/),
);
export const numbersIn = (text: string): number[] => (text ? text.split('.').map(Number) : []);

export function pairsOfNumbers(text: string): Pair[] {
  const numbers = numbersIn(text);
  const pairAt = (index: number): Pair => [
    itemAt(numbers, 2 * index),
    itemAt(numbers, 2 * index + 1),
  ];
  return range(Math.floor(numbers.length / 2)).map(pairAt);
}

export const recordingSchema = v.object({
  board: shortText(LONGEST_BOARD),
  rule: v.picklist(RULES),
  pictures: idSchema,
  /** The places of the dealer's way to clear it. */
  proof: numbersSchema,
  /** Each is a letter, the milliseconds since the last, and its numbers. Slashes part them. */
  moves: v.pipe(shortText(20 * MOST_REVIEWED_MOVES), v.regex(/^[a-z\d./]*$/)),
  /** The board after each shuffle. */
  shuffles: listOf(shortText(LONGEST_BOARD), MOST_REVIEWED_MOVES),
  timeMs: playTimeSchema,
  carriedMs: v.optional(playTimeSchema),
  /** In an earlier attempt. */
  helped: v.optional(v.boolean()),
});

export type Recording = v.InferOutput<typeof recordingSchema>;

export function recordingOf({
  setup,
  moves: all,
  elapsed,
  carriedMs,
}: LinkPosition['run']): Recording {
  const moves = all.filter(({ move }) => move.type in LETTERS);
  const written = moves.map(({ at, move }, index) => {
    const numbers = 'pair' in move ? move.pair : 'pairs' in move ? [move.pairs] : [];
    const letter = LETTERS[move.type as keyof typeof LETTERS];
    return letter + [at - (moves[index - 1]?.at ?? 0), ...numbers].join('.');
  });
  return {
    board: setup.board,
    rule: setup.rule,
    pictures: setup.pictures,
    proof: setup.proof?.flat().join('.') ?? '',
    moves: written.join('/'),
    shuffles: moves.flatMap(({ move }) => (move.type === 'shuffle' ? move.board : [])),
    timeMs: elapsed,
    carriedMs,
    helped: setup.helped,
  };
}

/**
 * Where the game stood at its start and after each move, or nothing if it cannot have happened.
 * Every mode's moves are legal on the relaxed terms.
 */
export function playedBack(recording: Recording): LinkPosition[] | undefined {
  const proof = pairsOfNumbers(recording.proof);
  const setup = checked(v.object(LINK_SETUP_ENTRIES), { ...recording, proof });
  const moves = movesIn(recording);
  if (!setup || !moves) return undefined;
  const { timeMs: elapsed, carriedMs } = recording;
  const run = { terms: RELAXED_TERMS, setup, moves, elapsed, carriedMs, gaveUp: false };
  const positions = positionsOf(relaxedGame, run);
  return positions.length > moves.length ? positions : undefined;
}

function movesIn({ moves, shuffles }: Recording): TimedMove<LinkMove>[] | undefined {
  const boards = [...shuffles];
  let at = 0;
  const read = (moves ? moves.split('/') : []).map((word) => {
    const [gap = 0, ...numbers] = numbersIn(word.slice(1));
    const [type] = Object.entries(LETTERS).find(([, letter]) => word.startsWith(letter)) ?? [];
    const board = type === 'shuffle' ? boards.shift() : undefined;
    return { at: (at += gap), move: { type, pair: numbers, pairs: numbers[0], board } };
  });
  return checked(
    listOf(v.object({ at: wholeNumber(), move: linkMoveSchema }), MOST_REVIEWED_MOVES),
    read,
  );
}

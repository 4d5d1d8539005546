import { begin, positionsOf } from '../../../core/run';
import type { Board, Pair } from '../board/board';
import { formatBoard } from '../board/notation';
import { relaxedGame } from './game';
import type { LinkPosition } from './link-mode';

/** A pair is pointed out for one beat, and the board settles for another. */
export const BEAT_MS = 420;

export interface Beat {
  readonly board: Board;
  /** The pair that goes next. */
  readonly pointedOut?: Pair;
  /** The pair that has just gone, from the board before. */
  readonly linked?: { readonly pair: Pair; readonly before: Board };
}

/** A winning line, beat by beat, on a copy of a board. The first beat is the board as it stands. */
export function beatsOf({ run, state }: LinkPosition, line: readonly Pair[]): Beat[] {
  const { rule, pictures } = run.setup;
  const copy = begin(relaxedGame, { board: formatBoard(state.board), rule, pictures }).run;
  const moves = line.map((pair) => ({ at: 0, move: { type: 'pair', pair } as const }));
  const boards = positionsOf(relaxedGame, { ...copy, moves }).map(({ state }) => state.board);
  return boards.flatMap((board, played): Beat[] => {
    const [pair, before, pointedOut] = [line[played - 1], boards[played - 1], line[played]];
    const settling = { board, linked: pair && before && { pair, before } };
    return pointedOut ? [settling, { board, pointedOut }] : [settling];
  });
}

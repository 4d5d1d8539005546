import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../../src/core/random';
import { shuffleMove } from '../../../../../src/games/link/play/game';
import { classic } from '../../../../../src/modes/classic/rules';
import {
  REDO,
  Table,
  UNDO,
  literalBoard,
  pair,
  request,
  winningMoves,
} from '../../../../support/play';

const BOARD = 'ABCD-ABCD-EFGH-EFGH';
const standing = ({ state: { board, score, combo, history } }) => ({
  board,
  score,
  combo: combo.length,
  done: history.done.map(({ at, move }) => ({ at, move })),
});
const playOne = (table) => table.play(winningMoves(table.state)[0]);

describe('Redo', () => {
  it.each(['still', 'down', 'inward'])('brings back each position in turn under %s', (rule) => {
    const table = literalBoard(BOARD, rule);
    const seen = [1000, 1000, 5000, 1000].map((gapMs, index) => {
      playOne(table.wait(gapMs));
      if (index === 1) table.play(shuffleMove(table.state, seededRandom(1)));
      return standing(table);
    });
    table.wait(9000).play(UNDO, { type: 'rewind', pairs: 3 });
    expect(seen.map(() => standing(table.play(REDO)))).toEqual(seen);
    expect(table.allows(REDO)).toBe(false);
  });

  it('makes no combo of slow pairs, and is no help', () => {
    const table = literalBoard(BOARD).play(pair(0, 4)).wait(4000).play(pair(1, 5));
    table.play(UNDO, UNDO, REDO, REDO);
    expect(table.state).toMatchObject({ score: 20, combo: { longest: 1 }, helped: false });
  });

  it('ends with a new pair or a shuffle, but not with a hint', () => {
    const undone = () => literalBoard(BOARD).play(pair(0, 4), UNDO);
    const shuffle = shuffleMove(undone().state, seededRandom(1));
    const moves = [pair(1, 5), shuffle, { type: 'hint', pair: [1, 5] }];
    expect(moves.map((move) => undone().play(move).allows(REDO))).toEqual([false, false, true]);
  });

  it('is not part of Classic', () => {
    const table = playOne(new Table(classic, classic.create(request()))).play(UNDO);
    expect(table.allows(REDO)).toBe(false);
  });
});

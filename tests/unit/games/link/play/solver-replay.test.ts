import { expect, it } from 'vitest';
import { countTiles } from '../../../../../src/games/link/board/board';
import { formatBoard } from '../../../../../src/games/link/board/notation';
import { beatsOf } from '../../../../../src/games/link/play/solver-replay';
import { solve } from '../../../../../src/games/link/solve/solver';
import { literalBoard, pair } from '../../../../support/play';

it('points out each of the solver’s pairs and then links it, on a copy of the board', () => {
  const { position } = literalBoard('ABACC-BAADD').play(pair(3, 4));
  const { line } = solve(position.state.board, 'still');
  const [start, ...beats] = beatsOf(position, line);
  expect([formatBoard(start.board), start.pointedOut]).toEqual(['ABA..-BAADD', undefined]);

  for (const [played, pair] of line.entries()) {
    const [pointing, settling] = beats.splice(0, 2);
    expect([pointing.pointedOut, settling.pointedOut]).toEqual([pair, undefined]);
    expect(settling.linked).toEqual({ pair, before: pointing.board });
    expect(countTiles(settling.board)).toBe(6 - 2 * played);
  }
  expect([line.length, beats, formatBoard(position.state.board)]).toEqual([4, [], 'ABA..-BAADD']);
});

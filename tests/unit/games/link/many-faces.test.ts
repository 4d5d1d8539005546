import { expect, it } from 'vitest';
import { seededRandom } from '../../../../src/core/random';
import { countTiles, faceOf } from '../../../../src/games/link/board/board';
import { canLink } from '../../../../src/games/link/board/links';
import { removePair } from '../../../../src/games/link/board/movement';
import { deal } from '../../../../src/games/link/deal/dealer';
import { fullLayout } from '../../../../src/games/link/deal/layout';
import { shuffle } from '../../../../src/games/link/deal/shuffle';
import { solve } from '../../../../src/games/link/solve/solver';

const clears = (start, line) =>
  countTiles(
    line.reduce(
      (board, pair) => (canLink(board, pair) ? removePair(board, pair, 'down') : board),
      start,
    ),
  ) === 0;

it.each([36, 72])('the engine deals, solves and shuffles a board of %d faces', (faces) => {
  const random = seededRandom(faces);
  const layout = fullLayout({ width: 9, height: 16 });
  const { board, proof } = deal({ layout, rule: 'down', faces, difficulty: 'easy' }, random);
  const shuffled = shuffle(board, 'down', random);

  for (const each of [board, shuffled.board])
    expect(new Set(each.cells.map(faceOf)).size).toBe(faces);
  expect(clears(board, proof)).toBe(true);
  expect(clears(board, solve(board, 'down').line)).toBe(true);
  expect(clears(shuffled.board, shuffled.proof)).toBe(true);
});

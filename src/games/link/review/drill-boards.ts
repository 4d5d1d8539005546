import { range } from '../../../core/lists';
import { FACES_PER_SET } from '../../../core/pictures';
import { type Random, randomBelow, shuffled } from '../../../core/random';
import { columnOf, rowOf } from '../../../core/size';
import { type Board, EMPTY, type Pair, cellAt, isTile, makeTile, renumbered } from '../board/board';
import { openPairs } from '../board/links';
import { withFacesRenamed } from '../deal/relabel';
import { type Sight, sightOf } from './sights';

const FRESH = { width: 6, height: 8, tiles: 30 };

/** The same search in a shape that is not remembered: mirrored or turned, and with other faces. */
export function disguised(board: Board, random: Random): Board {
  const { width, height } = board;
  // Only a square is turned a quarter, since a screen would turn any other board back.
  const way = 1 + randomBelow(width === height ? 7 : 3, random);
  const cells = board.cells.map((_, place) => {
    const [column, row] = [columnOf(board, place), rowOf(board, place)];
    const [x, y] = [way & 1 ? width - 1 - column : column, way & 2 ? height - 1 - row : row];
    return cellAt(board, way & 4 ? x * width + y : y * width + x);
  });
  return withFacesRenamed(renumbered({ width, height, cells }), random, FACES_PER_SET);
}

/** A half-cleared board with one open pair, of this kind. */
export function boardWithOnly(sight: Sight, random: Random): Board {
  const { width, height, tiles } = FRESH;
  const filled = range(width * height).map((place) => (place < tiles ? makeTile(0, place) : EMPTY));
  for (;;) {
    // While all its tiles are alike, a board's open pairs are all the places that a route joins.
    const blank = { width, height, cells: shuffled(filled, random) };
    const joined = openPairs(blank);
    const open = shuffled(joined, random).find((pair) => sightOf(blank, pair) === sight);
    const places = range(width * height).filter((place) => isTile(cellAt(blank, place)));
    const others = shuffled(
      places.filter((place) => !open?.includes(place)),
      random,
    );
    const shut = open && pairedApart(others, joined);
    if (!shut) continue;
    const pairs = [open, ...shut];
    const faceAt = (place: number): number => pairs.findIndex((pair) => pair.includes(place));
    const cells = blank.cells.map((cell, at) => (isTile(cell) ? makeTile(faceAt(at), at) : cell));
    return withFacesRenamed({ width, height, cells }, random, FACES_PER_SET);
  }
}

/** Pairs the places off so that no pair is a joined one, unless the last few leave no choice. */
function pairedApart(
  [first, ...rest]: readonly number[],
  joined: readonly Pair[],
): Pair[] | undefined {
  if (first === undefined) return [];
  const near = joined.filter((pair) => pair.includes(first)).flat();
  const second = rest.find((place) => !near.includes(place));
  if (second === undefined) return undefined;
  const others = pairedApart(
    rest.filter((place) => place !== second),
    joined,
  );
  return others && [[first, second], ...others];
}

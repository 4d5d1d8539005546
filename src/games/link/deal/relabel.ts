// Ways to change a board's faces and keep its tiles, stones, marks and keys. None promises a win.

import { itemAt, range } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';
import {
  type Board,
  type Cell,
  cellAt,
  faceOf,
  isKey,
  isTile,
  makeTile,
  markOf,
  placesWhere,
} from '../board/board';

const hasPicture = (cell: Cell): boolean => isTile(cell) && !isKey(cell);

/** Scatters pairs over the layout, shared as evenly as can be among this many faces. */
export function withRandomFaces(layout: Board, faces: number, random: Random): Board {
  const places = shuffled(placesWhere(layout.cells, hasPicture), random);
  const inPairs = places.map((_, index) => Math.floor(index / 2) % faces);
  return withFaces(layout, places, inPairs);
}

export function withTwoFacesSwapped(board: Board, random: Random): Board {
  const places = shuffled(placesWhere(board.cells, hasPicture), random).slice(0, 2);
  return withFaces(board, places, facesAt(board, places).reverse());
}

/** The same game with other faces, drawn from the first `among`: by default, from its own. */
export function withFacesRenamed(board: Board, random: Random, among?: number): Board {
  const places = placesWhere(board.cells, hasPicture);
  const faces = facesAt(board, places);
  const names = shuffled(range(among ?? Math.max(...faces) + 1), random);
  const renamed = faces.map((face) => itemAt(names, face));
  return withFaces(board, places, renamed);
}

function facesAt(board: Board, places: readonly number[]): number[] {
  return places.map((place) => faceOf(cellAt(board, place)));
}

function withFaces(board: Board, places: readonly number[], faces: readonly number[]): Board {
  const cells = board.cells.slice();
  places.forEach((place, index) => {
    cells[place] = makeTile(itemAt(faces, index), place, markOf(cellAt(board, place)));
  });
  return { ...board, cells };
}

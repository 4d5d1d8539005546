import { itemAt, range } from '../../core/lists';
import { blockedRoute } from '../../games/link/board/blocked-route';
import {
  type Board,
  type Cell,
  type Pair,
  STONE,
  copyOf,
  faceOf,
  fuseOf,
  hasFuse,
  idOf,
  isFaceDown,
  isFrozen,
  isKey,
  isLocked,
  isTile,
} from '../../games/link/board/board';
import { type Point, findRoute } from '../../games/link/board/links';
import { type Rule, slidesOf } from '../../games/link/board/movement';
import type { Pictures } from '../kit/look/pictures';
import type { Arrow, Line, Mark, Piece, Spot } from '../painter/scene';
import type { GridView } from './grid-view';

const ARROWS_PER_SIDE = 4;

/** The painter draws the keys itself. */
export const pictureOn = (tile: Cell, pictures: Pictures | undefined): number | undefined =>
  isKey(tile) ? undefined : pictures?.pictureOf(faceOf(tile), copyOf(tile));

function kindOf(tile: Cell): Piece['kind'] {
  if (isFrozen(tile)) return 'frozen';
  if (isLocked(tile)) return 'locked';
  return isKey(tile) ? 'key' : 'tile';
}

/** The places of the tiles that a mode has covered with something of its own. */
interface Coats {
  readonly clouded?: readonly number[];
  readonly gilded?: readonly number[];
}

/** A board's tiles and stones, as a painter takes them. */
export function piecesOf(
  board: Board,
  view: GridView,
  pictures: Pictures | undefined,
  markAt: (place: number) => Mark | undefined,
  { clouded, gilded }: Coats,
): Piece[] {
  return board.cells.flatMap((cell, place): Piece | [] => {
    const spot = view.spotOf(place);
    // Below 0, where no tile has its id.
    if (cell === STONE) return { id: -1 - place, spot, kind: 'stone' };
    if (!isTile(cell)) return [];
    const piece = { id: idOf(cell), spot, mark: markAt(place) };
    if (clouded?.includes(place)) return { ...piece, kind: 'clouded' };
    if (isFaceDown(cell) && piece.mark !== 'chosen') return { ...piece, kind: 'face-down' };
    return {
      ...piece,
      kind: gilded?.includes(place) ? 'gilded' : kindOf(cell),
      face: pictureOn(cell, pictures),
      fuse: hasFuse(cell) ? fuseOf(cell) : undefined,
    };
  });
}

export const routeIn = (view: GridView, route: readonly Point[]): Spot[] =>
  route.map((point) => view.show(point));

/** A pair's route, or as much of one as leads to what blocks it. */
export function lineBetween(board: Board, pair: Pair, view: GridView, isLesson: boolean): Line {
  const route = findRoute(board, pair);
  if (!route) return { kind: 'blocked', corners: routeIn(view, blockedRoute(board, pair)) };
  return { kind: isLesson ? 'lesson' : 'route', corners: routeIn(view, route) };
}

/** Along each side of the board, the way that the tiles beside it slide. */
export function arrowsOf(rule: Rule, view: GridView): Arrow[] {
  const { width, height } = view.size;
  const slides = slidesOf(rule, view.size);
  const spread = (cells: number): number[] => [
    ...new Set(
      range(ARROWS_PER_SIDE).map((index) => Math.floor(((index + 0.5) * cells) / ARROWS_PER_SIDE)),
    ),
  ];
  const arrow = (spot: Spot, towards: Spot): Arrow | [] =>
    towards[0] || towards[1] ? { spot: view.show(spot), towards: view.showDirection(towards) } : [];
  const slideAt = (x: number, y: number): Spot => itemAt(slides, y * width + x);
  return [
    ...spread(height).flatMap((y) => [
      arrow([-1, y], [0, slideAt(0, y)[1]]),
      arrow([width, y], [0, slideAt(width - 1, y)[1]]),
    ]),
    ...spread(width).flatMap((x) => [
      arrow([x, -1], [slideAt(x, 0)[0], 0]),
      arrow([x, height], [slideAt(x, height - 1)[0], 0]),
    ]),
  ].flat();
}

import { itemAt } from '../../core/lists';
import { blockedRoute } from '../../games/link/board/blocked-route';
import {
  type Board,
  type Pair,
  canSlide,
  cellAt,
  idOf,
  isLocked,
  isTile,
  placesWhere,
} from '../../games/link/board/board';
import { type Point, findRoute } from '../../games/link/board/links';
import { type Rule, slidesOf } from '../../games/link/board/movement';
import type { Pictures } from '../kit/look/pictures';
import type { Effect, PairEffect } from '../painter/scene';
import type { GridView } from './grid-view';
import { pictureOn, routeIn } from './link-drawing';

interface Linked extends Partial<Pick<PairEffect, 'tier' | 'isLast' | 'caption'>> {
  readonly type: 'linked';
  readonly pair: Pair;
  readonly before: Board;
  readonly after: Board;
  /** Where other rules than Link's have joined the pair. */
  readonly route?: readonly Point[];
  readonly counted?: readonly Point[];
}

/** The tiles shake, and two also show what blocks their route. */
interface Refused {
  readonly type: 'refused';
  readonly board: Board;
  readonly places: readonly number[];
}

/** The tiles show a rule in motion. */
interface Flow {
  readonly type: 'flow';
  readonly board: Board;
  readonly rule: Rule;
}

/** Something for a board to act out. `whole` ends a zoom. */
export type BoardEffect = Linked | Refused | Flow | { readonly type: 'whole' };

/** An effect as a painter takes it. */
export function paintedEffects(
  effect: Linked | Refused | Flow,
  view: GridView,
  pictures: Pictures | undefined,
): Effect[] {
  switch (effect.type) {
    case 'linked':
      return [burstOf(effect, view, pictures)];
    case 'refused':
      return refusalOf(effect, view);
    case 'flow':
      return [flowOf(effect, view)];
  }
}

function burstOf(linked: Linked, view: GridView, pictures: Pictures | undefined): Effect {
  const { pair, before, after, tier = 0, isLast = false, caption, route, counted } = linked;
  const wereLocked = before.cells.filter(isLocked).map(idOf);
  const opened = placesWhere(
    after.cells,
    (cell) => isTile(cell) && !isLocked(cell) && wereLocked.includes(idOf(cell)),
  );
  return {
    type: 'pair',
    faces: pair.map((place) => pictureOn(cellAt(before, place), pictures)),
    route: routeIn(view, route ?? findRoute(before, pair) ?? []),
    opens: opened.map((place) => view.spotOf(place)),
    tier,
    isLast,
    caption,
    counted: counted && routeIn(view, counted),
  };
}

function refusalOf({ board, places }: Refused, view: GridView): Effect[] {
  const [first, second] = places;
  const shake = { type: 'shake', ids: places.map((at) => idOf(cellAt(board, at))) } as const;
  if (first === undefined || second === undefined) return [shake];
  return [shake, { type: 'blocked', route: routeIn(view, blockedRoute(board, [first, second])) }];
}

function flowOf({ board, rule }: Flow, view: GridView): Effect {
  const ways = slidesOf(rule, board);
  const slides = placesWhere(board.cells, canSlide).map(
    (place) => [idOf(cellAt(board, place)), view.showDirection(itemAt(ways, place))] as const,
  );
  return { type: 'flow', slides };
}

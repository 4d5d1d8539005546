import { type Random, shuffled } from '../../../core/random';
import { type Pair, canPick, cellAt, faceOf, idOf, isTile, placesWhere } from '../board/board';
import { LinkCheck, type Point, leavesBoard, stepsIn } from '../board/links';
import { removePair } from '../board/movement';
import { FREE_STEPS, WILD } from './laws';
import type { CharmBoard, Link } from './model';
import { windingRoute } from './routes';
import { worthOf } from './sum';

/** Why two tiles that match cannot be linked. */
export type Obstacle = 'no-route' | 'outside' | 'too-many-turns' | 'same-turns';

const SHUFFLE_TRIES = 200;

/** The functions below load it on every call. */
const check = new LinkCheck();

const facesMatch = (a: number, b: number): boolean => a === b || a === WILD || b === WILD;

/** For two tiles that can be picked. */
export const match = ({ tiles }: CharmBoard, [from, to]: Pair): boolean =>
  facesMatch(faceOf(cellAt(tiles, from)), faceOf(cellAt(tiles, to)));

/** Every link that can be made, whether or not the board has any left. */
export function linksOn(board: CharmBoard): Link[] {
  check.load(board.tiles);
  const earlier: { place: number; face: number }[] = [];
  const links: Link[] = [];
  for (const place of placesWhere(board.tiles.cells, canPick)) {
    const face = faceOf(cellAt(board.tiles, place));
    for (const other of earlier) {
      const link = facesMatch(face, other.face) && tryPair(board, [other.place, place]);
      if (typeof link === 'object') links.push(link);
    }
    earlier.push({ place, face });
  }
  return links;
}

/** The link between two tiles, which may be named in either order. */
export function linkOf(board: CharmBoard, pair: Pair): Link | undefined {
  const [from, to] = [Math.min(...pair), Math.max(...pair)];
  return linksOn(board).find((link) => link.pair[0] === from && link.pair[1] === to);
}

/** For two tiles that match and have no link. */
export function obstacleTo(board: CharmBoard, pair: Pair): Obstacle {
  check.load(board.tiles);
  const tried = tryPair(board, pair);
  if (typeof tried === 'string' && tried !== 'no-route') return tried;
  return check.joins(...pair) ? 'outside' : 'no-route';
}

export const hasFreeLink = ({ made, laws }: CharmBoard): boolean =>
  made.filter(({ isFree }) => isFree).length < laws.freeLinks;

function tryPair(board: CharmBoard, pair: Pair): Link | Obstacle {
  const { laws, made, tiles } = board;
  const route = check.route(pair[0], pair[1], laws.staysInside) ?? windingRouteOn(board, pair);
  if (!route) return 'no-route';
  const [steps, turns] = [stepsIn(route), route.length - 2];
  if (turns === 2 && laws.mostTurns < 2) return 'too-many-turns';
  if (laws.variesTurns && turns === made.at(-1)?.turns) return 'same-turns';
  const face = Math.min(faceOf(cellAt(tiles, pair[0])), faceOf(cellAt(tiles, pair[1])));
  const isFree = steps <= FREE_STEPS && hasFreeLink(board);
  return { pair, route, steps, turns, face, isFree, isOutside: leavesBoard(tiles, route) };
}

function windingRouteOn({ laws, made, tiles }: CharmBoard, pair: Pair): Point[] | undefined {
  const { windingRoutes, staysInside } = laws;
  const hasOne =
    windingRoutes > 0 && made.filter(({ turns }) => turns === 3).length < windingRoutes;
  return hasOne ? windingRoute(tiles, pair, staysInside) : undefined;
}

/** The further pairs that go with a link. */
export const clearedWith = (link: Link, board: CharmBoard): Pair[] =>
  board.charms.map(({ does }) => does.clears?.(link, board)).filter((pair) => pair !== undefined);

export function afterLink(board: CharmBoard, link: Link): CharmBoard {
  const gold = board.charms.flatMap(({ id, does, amount }) =>
    (does.gilds?.(link, board, amount) ?? []).map((place) => ({
      tileId: idOf(cellAt(board.tiles, place)),
      by: id,
    })),
  );
  const thinned = clearedWith(link, board).reduce(
    (tiles, pair) => removePair(tiles, pair, 'still'),
    board.tiles,
  );
  return {
    ...board,
    tiles: removePair(thinned, link.pair, board.laws.rule),
    gilded: [...board.gilded, ...gold],
    made: [...board.made, link],
    linksLeft: board.linksLeft - Number(!link.isFree),
    score: board.score + worthOf(link, board),
  };
}

/** The board before each pair of a line and after the last, or undefined if a pair has no link. */
export function boardsAlong(start: CharmBoard, line: readonly Pair[]): CharmBoard[] | undefined {
  const boards = [start];
  let board = start;
  for (const pair of line) {
    const link = board.linksLeft > 0 && linkOf(board, pair);
    if (!link) return undefined;
    boards.push((board = afterLink(board, link)));
  }
  return boards;
}

/** The free tiles in new places, so that a link is open. Undefined if no such order was found. */
export function afterShuffle(board: CharmBoard, random: Random): CharmBoard | undefined {
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const loose = shuffled(board.tiles.cells.filter(canPick), random);
    const cells = board.tiles.cells.map((cell) => (canPick(cell) ? (loose.pop() ?? cell) : cell));
    const next = { ...board, tiles: { ...board.tiles, cells } };
    if (linksOn(next).length > 0) return next;
  }
  return undefined;
}

export function gildedPlaces({ tiles, gilded }: CharmBoard): number[] {
  const ids = gilded.map(({ tileId }) => tileId);
  return placesWhere(tiles.cells, (cell) => isTile(cell) && ids.includes(idOf(cell)));
}

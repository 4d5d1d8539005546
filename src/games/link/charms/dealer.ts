import { range } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';
import {
  EMPTY,
  FROZEN,
  type Pair,
  STONE,
  UNMARKED,
  canPick,
  cellAt,
  idOf,
  makeTile,
  placesWhere,
} from '../board/board';
import { formatBoard, parseBoard } from '../board/notation';
import { drawsFor } from './draws';
import { GUARDIANS, type GuardianId } from './guardians';
import { type Conditions, type Hand, conditionsOf } from './hand';
import { type Laws, PLAIN_LAWS, POND, SIZE, WILD } from './laws';
import { contrastOn } from './lesson';
import type { CharmBoard } from './model';
import { linksOn } from './moves';
import { usualTarget } from './ranks';
import { bestEnding } from './search';
import type { RunTerms } from './terms';

/** A board in the notation, and the places of its gilded tiles. */
interface Laid {
  readonly board: string;
  readonly gilded: readonly number[];
}

export interface CharmDeal extends Laid {
  readonly target: number;
  /** Pairs that reach the target with no tool. */
  readonly line: readonly Pair[];
}

/** Which board of which run is wanted. It is plain data, so that it can be posted to a worker. */
export interface CharmOrder {
  readonly seed: number;
  readonly rank: number;
  readonly number: number;
  readonly terms: RunTerms;
  readonly hand: Hand;
  readonly guardian: GuardianId | undefined;
}

const DEALS = 3;
/** Only a damaged save has laws under which so many boards are useless. */
const MOST_ATTEMPTS = 300;
/** The narrow search is enough for most boards. Effort is counted in boards, never in time. */
const WIDTHS = { narrow: 4, wide: 40, leastWide: 10 };
const USUAL_OPEN_LINKS = 35;

/** A board with a line to its target. If no deal has one, the target comes down to the best line. */
export function dealCharms(order: CharmOrder): CharmDeal {
  const { seed, rank, number, terms, hand, guardian } = order;
  const conditions = conditionsOf(terms, hand, guardian);
  const ease = guardian && !conditions.laws.liftsGuardian ? GUARDIANS[guardian].ease : 1;
  const target = rounded(usualTarget(rank, number) * ease);
  let best: CharmDeal | undefined;
  for (let attempt = 0, deals = 0; deals < DEALS || !best; attempt++) {
    if (attempt === MOST_ATTEMPTS) throw new Error('No board of Charms can be dealt');
    const laid = layOut(conditions.laws, drawsFor(seed, 'board', number, attempt));
    const start = startingBoard(conditions, laid);
    // Any run may be someone's first, and its first board has to teach.
    if (number === 1 && !contrastOn(start)) continue;
    deals++;
    for (const width of [WIDTHS.narrow, wideFor(start)]) {
      const { score, made } = bestEnding(start, target, width);
      const line = made.map(({ pair }) => pair);
      if (score >= target) return { ...laid, target, line };
      if (rounded(score) > (best?.target ?? 0)) best = { ...laid, target: rounded(score), line };
    }
  }
  return best;
}

/** Treats that open more links, or allow more of them, narrow the search to keep its effort. */
function wideFor(start: CharmBoard): number {
  const { links, freeLinks, windingRoutes } = start.laws;
  const effort =
    Math.max(1, linksOn(start).length / USUAL_OPEN_LINKS) *
    Math.max(1, (links + freeLinks) / PLAIN_LAWS.links) *
    (windingRoutes > 0 ? 2 : 1);
  return Math.max(WIDTHS.leastWide, Math.round(WIDTHS.wide / effort));
}

/** Down to a number that reads well. */
function rounded(target: number): number {
  const step = target < 100 ? 5 : target < 1000 ? 10 : 50;
  return Math.floor(target / step) * step;
}

export function startingBoard(conditions: Conditions, { board, gilded }: Laid): CharmBoard {
  const tiles = parseBoard(board);
  return {
    ...conditions,
    tiles,
    gilded: gilded.map((place) => ({ tileId: idOf(cellAt(tiles, place)), by: 'gold' })),
    made: [],
    linksLeft: conditions.laws.links,
    score: 0,
  };
}

/** The faces are drawn first, so that two hands get boards that are as alike as they can be. */
export function layOut(laws: Laws, random: Random): Laid {
  const places = range(SIZE.width * SIZE.height);
  const faces = shuffled(
    places.map((place) => (place >> 1) % laws.faces),
    random,
  );
  const pond = laws.hasPond ? POND : [];
  const unused = shuffled(places, random).filter((place) => !pond.includes(place));
  const [stones, frozen, wild] = [laws.stones, laws.frozenTiles, laws.wildTiles].map((count) =>
    unused.splice(0, count),
  );
  const cells = faces.map((face, place) => {
    if (pond.includes(place)) return EMPTY;
    if (stones?.includes(place)) return STONE;
    const mark = frozen?.includes(place) ? FROZEN : UNMARKED;
    return makeTile(wild?.includes(place) ? WILD : face, place, mark);
  });
  const gilded = shuffled(placesWhere(cells, canPick), random).slice(0, laws.gildedTiles);
  return { board: formatBoard({ ...SIZE, cells }), gilded };
}

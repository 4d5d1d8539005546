import { itemAt, range } from '../../../core/lists';
import { type Random, randomBelow } from '../../../core/random';
import {
  type Board,
  MAX_SIDE,
  type Pair,
  UNMARKED,
  canSlide,
  cellAt,
  distanceBetween,
  idOf,
  isKey,
  isLocked,
  isTile,
  markOf,
  placesWhere,
  renumbered,
} from '../board/board';
import { LinkCheck } from '../board/links';
import { type Rule, removePair } from '../board/movement';

/** A way to clear a layout when faces are ignored. */
export interface ClearingOrder {
  /** The moves, as places at the time of each move. */
  readonly moves: readonly Pair[];
  /** The same pairs, as the places where their tiles start. */
  readonly origins: readonly Pair[];
  /** Those of them that must be the keys, for the locks to open in time. */
  readonly keys: readonly Pair[];
}

/** How much the search likes to pair two tiles that start this many steps apart. */
export type Steering = (distance: number) => number;

/** How many tiles offer their partners for each move. More steers harder and costs more. */
const TILES_SAMPLED = 4;
/** The search for a tile's partners stops once it has seen this many. */
const PARTNERS_SAMPLED = 8;
const MAX_ATTEMPTS = 60;
const STRANDED_ATTEMPTS = 8;
/** Bounds the work on an impossible layout. It counts steps, so every device gives one answer. */
const MAX_LINK_CHECKS = 1_500_000;
/** Outweighs any steering: a clear matters more than a pleasing board. */
const STRANDED_WEIGHT = 4;
/** That a pair which could be keys is. Were it certain, the locks would open at once. */
const KEY_CHANCE = 0.3;

/**
 * Plays a layout forward, pairing any two tiles that could link. Stones and ice can strand the
 * last tiles; those are then taken sooner in the next attempt. It has as many keys as the layout,
 * and locked tiles wait for the last of them. Gives up after bounded work.
 */
export function findClearingOrder(
  layout: Board,
  rule: Rule,
  steering: Steering,
  random: Random,
): ClearingOrder | undefined {
  const search = new OrderSearch(renumbered(layout), rule, steering, random);
  for (let attempt = 0; attempt < MAX_ATTEMPTS && search.checks < MAX_LINK_CHECKS; attempt++) {
    const order = search.attempt();
    if (order) return order;
  }
  return undefined;
}

/** For a layout that has no order: the tiles that the best of a few attempts left over. */
export function strandedIn(layout: Board, rule: Rule, random: Random): readonly number[] {
  const search = new OrderSearch(renumbered(layout), rule, () => 0, random);
  const leftOvers = range(STRANDED_ATTEMPTS).map(() => (search.attempt() ? [] : search.leftOver));
  return itemAt(
    leftOvers.sort((a, b) => a.length - b.length),
    0,
  );
}

class OrderSearch {
  checks = 0;
  /** By the last attempt, as the places where they start. */
  leftOver: readonly number[] = [];
  private readonly check = new LinkCheck();
  /** By tile id: in how many attempts the tile was left over. */
  private readonly timesStranded = new Uint8Array(MAX_SIDE * MAX_SIDE);
  private hasFailed = false;
  private keysLeft = 0;

  constructor(
    private readonly layout: Board,
    private readonly rule: Rule,
    private readonly steering: Steering,
    private readonly random: Random,
  ) {}

  attempt(): ClearingOrder | undefined {
    const moves: Pair[] = [];
    const origins: Pair[] = [];
    const keys: Pair[] = [];
    let board = this.layout;
    this.keysLeft = board.cells.filter(isKey).length;
    for (let pair = this.choosePair(board); pair; pair = this.choosePair(board)) {
      const origin = [idOf(cellAt(board, pair[0])), idOf(cellAt(board, pair[1]))] as const;
      moves.push(pair);
      origins.push(origin);
      if (this.keysLeft > 0 && this.wouldMakeKeys(origin)) {
        keys.push(origin);
        this.keysLeft -= 2;
      }
      board = removePair(board, pair, this.rule);
    }
    const leftOver = (this.leftOver = board.cells.filter(isTile).map(idOf));
    for (const id of leftOver) this.timesStranded[id] = this.urgency(id) + 1;
    this.hasFailed = leftOver.length + this.keysLeft > 0;
    return this.hasFailed ? undefined : { moves, origins, keys };
  }

  private wouldMakeKeys(origin: Pair): boolean {
    const areBare = origin.every((place) => markOf(cellAt(this.layout, place)) === UNMARKED);
    return areBare && (this.hasFailed || this.random() < KEY_CHANCE);
  }

  private choosePair(board: Board): Pair | undefined {
    this.check.load(board);
    // The search moves the keys, so it goes by its own count of them and by the layout's locks.
    const loose = placesWhere(
      board.cells,
      (cell) => canSlide(cell) && !(this.keysLeft > 0 && isLocked(cellAt(this.layout, idOf(cell)))),
    );
    const urgent = this.hasFailed
      ? loose.filter((place) => this.urgency(idOf(cellAt(board, place))) > 0)
      : [];
    const untried = loose.slice();
    let best: Pair | undefined;
    let bestAppeal = -Infinity;

    for (let sampled = 0; sampled < TILES_SAMPLED && untried.length > 0;) {
      const from = this.draw(urgent.length > 0 ? urgent : untried);
      const partners = this.partnersOf(from, loose);
      if (partners.length > 0) sampled++;
      for (const to of partners) {
        const appeal = this.appeal(idOf(cellAt(board, from)), idOf(cellAt(board, to)));
        if (appeal <= bestAppeal) continue;
        best = [from, to];
        bestAppeal = appeal;
      }
    }
    return best;
  }

  private partnersOf(from: number, loose: readonly number[]): number[] {
    const partners: number[] = [];
    const start = randomBelow(loose.length, this.random);
    for (let step = 0; step < loose.length && partners.length < PARTNERS_SAMPLED; step++) {
      const to = loose[(start + step) % loose.length] ?? from;
      if (this.check.joins(from, to)) partners.push(to);
      this.checks++;
    }
    return partners;
  }

  private appeal(firstId: number, secondId: number): number {
    const steered = this.steering(distanceBetween(this.layout, firstId, secondId));
    const urgency = this.urgency(firstId) + this.urgency(secondId);
    // The luck grows with the urgency, so that failed attempts do not repeat themselves.
    return steered + this.random() * (1 + urgency * STRANDED_WEIGHT);
  }

  private urgency(id: number): number {
    return this.timesStranded[id] ?? 0;
  }

  /** Takes a random place out of a list. */
  private draw(places: number[]): number {
    return itemAt(places.splice(randomBelow(places.length, this.random), 1), 0);
  }
}

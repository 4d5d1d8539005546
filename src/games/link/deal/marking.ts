// Puts keys, locks, fuses and face-down tiles on a dealt board, so that its proof still clears it.

import { itemAt, range } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';
import {
  BURNT_OUT,
  type Cell,
  FACE_DOWN,
  KEY,
  LOCKED,
  LONGEST_FUSE,
  type Pair,
  type TileMark,
  UNMARKED,
  cellAt,
  distanceBetween,
  hasFuse,
  isKey,
  isLocked,
  makeTile,
  markOf,
  renumbered,
  withMark,
} from '../board/board';
import { SHORT_FUSE } from '../board/marks';
import { LinkCheck } from '../board/links';
import type { Rule } from '../board/movement';
import { tileOrder, tilesAt } from '../solve/proof';
import { nearestPairPlayer, playThrough } from '../solve/simulation';
import type { Deal } from './dealer';

/** How many tiles get each mark, if the board has room for them. */
export interface MarkCounts {
  readonly faceDown?: number;
  readonly locks?: number;
  readonly fuses?: number;
  /** How many pairs longer a fuse is than the proof needs. */
  readonly fuseSlack?: number;
}

/** From this many locks on, there are two pairs of keys. */
const MANY_LOCKS = 8;
/** As shares of the proof: by when the locks open, and the last fuse is out. */
const LAST_KEYS_BY = 0.5;
const LAST_FUSE_BY = 0.55;
const USUAL_SLACK = 1;
const CARELESS_GAMES = 8;

/** Returns nothing if the deal has no place for any lock, or for any fuse, that is asked for. */
export function withMarks(
  deal: Deal,
  rule: Rule,
  counts: MarkCounts,
  random: Random,
): Deal | undefined {
  const { faceDown = 0, locks = 0, fuses = 0, fuseSlack = USUAL_SLACK } = counts;
  const marking = new Marking(deal, rule, random);
  if (locks > 0) marking.addLocks(locks);
  if (fuses > 0) marking.addFuses(fuses, fuseSlack);
  if (faceDown > 0) marking.turnDown(faceDown);
  const { cells } = marking.deal.board;
  const isWhole = (locks === 0 || cells.some(isLocked)) && (fuses === 0 || cells.some(hasFuse));
  return isWhole ? marking.deal : undefined;
}

class Marking {
  /** Its cells change as marks are added. Each tile's id is its place. */
  readonly deal: Deal;
  private readonly cells: Cell[];
  private readonly atStart: LinkCheck;
  /** The pairs of the proof, as the places where their tiles start. */
  private readonly order: readonly Pair[];

  constructor(
    { board, proof }: Deal,
    private readonly rule: Rule,
    private readonly random: Random,
  ) {
    this.cells = [...renumbered(board).cells];
    this.deal = { board: { ...board, cells: this.cells }, proof };
    this.atStart = new LinkCheck().load(board);
    this.order = tileOrder(this.deal, rule);
  }

  /** Pairs of the proof become the keys, and only tiles that go after them are locked. */
  addLocks(count: number): void {
    const { order } = this;
    const keyTurns = range(Math.floor(order.length * LAST_KEYS_BY))
      .filter((turn) => itemAt(order, turn).every(this.isBare))
      .sort((a, b) => this.effortOf(b) - this.effortOf(a))
      .slice(0, count >= MANY_LOCKS ? 2 : 1);
    if (keyTurns.length === 0) return;
    for (const place of keyTurns.flatMap((turn) => itemAt(order, turn))) {
      this.cells[place] = makeTile(KEY, place);
    }
    this.markSome(order.slice(Math.max(...keyTurns) + 1).flat(), count, LOCKED);
  }

  /**
   * Spreads the fuses over the first part of the proof. In each stretch, one goes on the tile that
   * a player who paid it no heed would most often take too late.
   */
  addFuses(count: number, slack: number): void {
    const games = range(CARELESS_GAMES).map(() => this.playCarelessly());
    const first = SHORT_FUSE;
    const end = Math.min(Math.ceil(this.order.length * LAST_FUSE_BY), LONGEST_FUSE - slack);
    for (const stretch of range(count)) {
      const turns = range(end).filter(
        (turn) => turn >= first && Math.floor(((turn - first) * count) / (end - first)) === stretch,
      );
      const candidates = turns.flatMap((turn) =>
        itemAt(this.order, turn)
          .filter(this.isBare)
          .map((place) => {
            const length = turn + 1 + slack;
            const timesLate = games.filter(
              (taken) => !taken.slice(0, length).flat().includes(place),
            );
            return { place, length, risk: timesLate.length };
          }),
      );
      const [chosen] = shuffled(candidates, this.random).sort((a, b) => b.risk - a.risk);
      if (chosen && chosen.risk > 0) this.mark(chosen.place, BURNT_OUT + chosen.length);
    }
  }

  /** The proof's first pair stays face up, so that a board never opens with nothing to see. */
  turnDown(count: number): void {
    this.markSome(this.order.slice(1).flat(), count, FACE_DOWN);
  }

  /** How much work a pair of the proof is: none if it is open at once, and more if late and far apart. */
  private effortOf(turn: number): number {
    const { board } = this.deal;
    const pair = itemAt(this.order, turn);
    return this.atStart.joins(...pair) ? 0 : turn + 2 * distanceBetween(board, ...pair);
  }

  /** The tiles that each pair took. */
  private playCarelessly(): Pair[] {
    const { turns } = playThrough(this.deal.board, this.rule, nearestPairPlayer, this.random);
    return turns.map(({ board, pair }) => tilesAt(board, pair));
  }

  private markSome(places: readonly number[], count: number, mark: TileMark): void {
    const chosen = shuffled(places.filter(this.isBare), this.random).slice(0, count);
    for (const place of chosen) this.mark(place, mark);
  }

  private mark(place: number, mark: TileMark): void {
    this.cells[place] = withMark(cellAt(this.deal.board, place), mark);
  }

  private readonly isBare = (place: number): boolean => {
    const tile = cellAt(this.deal.board, place);
    return markOf(tile) === UNMARKED && !isKey(tile);
  };
}

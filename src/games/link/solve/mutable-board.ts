import { range } from '../../../core/lists';
import {
  type Board,
  type Cell,
  EMPTY,
  canSlide,
  hasFuse,
  isFrozen,
  isLocked,
  lookOf,
  neighboursOf,
} from '../board/board';
import { advanceMarks, shortestFuseIn, uncovered } from '../board/marks';
import { type Lane, type Rule, lanesFor, slide } from '../board/movement';
import { type Move, fromOf, toOf } from './move';

/** A buffer for each snapshot would keep the garbage collector busy. */
const SNAPSHOTS_PER_BUFFER = 128;

/** A board that changes in place. It plays as `removePair` does, but skips lanes left at rest. */
export class MutableBoard {
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
  readonly lanes: readonly Lane[];
  /** The work done so far. */
  steps = 0;

  /** By place: the indexes of the lanes through it. */
  private readonly lanesAt: number[][];
  /** By place: the places further up the lane along which a tile there slides first. */
  private readonly upstream: Lane[];
  private readonly neighbours: number[][];
  /** By lane: whether its gaps or ice have changed since it last slid. */
  private readonly isDisturbed: Uint8Array;
  private readonly beganWithLocks: boolean;
  private readonly beganWithFuses: boolean;
  private spare = new Int32Array(0);
  private spareUsed = 0;

  constructor(board: Board, rule: Rule) {
    const places = range(board.cells.length);
    this.width = board.width;
    this.height = board.height;
    this.cells = Int32Array.from(board.cells);
    this.lanes = lanesFor(rule, board);
    this.lanesAt = places.map(() => []);
    this.upstream = places.map(() => []);
    this.neighbours = places.map((place) => neighboursOf(board, place));
    this.isDisturbed = new Uint8Array(this.lanes.length);
    this.beganWithLocks = board.cells.some(isLocked);
    this.beganWithFuses = board.cells.some(hasFuse);
    this.lanes.forEach((lane, index) => {
      lane.forEach((place, step) => {
        if (this.lanesAt[place]?.length === 0) this.upstream[place] = lane.slice(step + 1);
        this.lanesAt[place]?.push(index);
      });
    });
  }

  at(place: number): Cell {
    return this.cells[place] ?? EMPTY;
  }

  /** A copy of the cells as they are now. */
  snapshot(): Int32Array {
    const { cells } = this;
    if (this.spareUsed === this.spare.length) {
      this.spare = new Int32Array(SNAPSHOTS_PER_BUFFER * cells.length);
      this.spareUsed = 0;
    }
    const copy = this.spare.subarray(this.spareUsed, (this.spareUsed += cells.length));
    copy.set(cells);
    return copy;
  }

  /** Becomes what `before` is after a move. Does not check the link. */
  play(before: Int32Array, move: Move, wasSettled: boolean): void {
    this.cells.set(before);
    if (!wasSettled) this.isDisturbed.fill(1);
    this.remove(fromOf(move));
    this.remove(toOf(move));
    if (this.beganWithLocks || this.beganWithFuses) {
      advanceMarks(this.cells);
      this.steps += this.cells.length >> 1;
    }
    this.settle();
  }

  /** The place of the tile whose fuse is shortest, if any has one. */
  shortestFuse(): number | undefined {
    return this.beganWithFuses ? shortestFuseIn(this.cells) : undefined;
  }

  /** How many other tiles rest on the two that a move takes. */
  burdenOf(move: Move): number {
    return this.restingOn(fromOf(move), toOf(move)) + this.restingOn(toOf(move), fromOf(move));
  }

  /** A 53-bit hash of the tiles as they look, whatever their ids. */
  key(): number {
    const { cells } = this;
    let high = 1;
    let low = 1;
    for (let place = 0; place < cells.length; place++) {
      const look = lookOf(cells[place] ?? EMPTY);
      high = Math.imul(high ^ look, 0x9e3779b1);
      high ^= high >>> 15;
      low = Math.imul(low + look, 0x85ebca6b);
      low ^= low >>> 13;
    }
    this.steps += cells.length >> 1;
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  private restingOn(place: number, twin: number): number {
    let count = 0;
    for (const next of this.upstream[place] ?? []) {
      if (next === twin || !canSlide(this.at(next))) break;
      count++;
    }
    return count;
  }

  private remove(place: number): void {
    this.cells[place] = EMPTY;
    this.disturb(place);
    for (const beside of this.neighbours[place] ?? []) {
      if (isFrozen(this.at(beside))) this.disturb(beside);
      this.cells[beside] = uncovered(this.at(beside));
    }
  }

  private disturb(place: number): void {
    for (const lane of this.lanesAt[place] ?? []) this.isDisturbed[lane] = 1;
  }

  private settle(): void {
    const { lanes, isDisturbed } = this;
    let moved: boolean;
    do {
      moved = false;
      for (let index = 0; index < lanes.length; index++) {
        if (isDisturbed[index] === 0) continue;
        moved = this.slideLane(lanes[index] ?? []) || moved;
        isDisturbed[index] = 0;
      }
    } while (moved);
  }

  private slideLane(lane: Lane): boolean {
    this.steps += lane.length;
    const gapsBefore = this.gapsIn(lane);
    if (!slide(this.cells, lane)) return false;
    for (let changed = gapsBefore ^ this.gapsIn(lane); changed !== 0; changed &= changed - 1) {
      this.disturb(lane[31 - Math.clz32(changed & -changed)] ?? 0);
    }
    return true;
  }

  /** A mask of the lane's empty cells. */
  private gapsIn(lane: Lane): number {
    let gaps = 0;
    for (let step = 0; step < lane.length; step++) {
      if (this.cells[lane[step] ?? 0] === EMPTY) gaps |= 1 << step;
    }
    return gaps;
  }
}

import { EMPTY, faceOf, canPick, isBurntOut, isTile } from '../board/board';
import { LinkCheck } from '../board/links';
import { type Move, fromOf, moveOf, toOf } from './move';
import type { MutableBoard } from './mutable-board';

const MAX_FACES = 127;
const TWO_PAIRS = 4;
const NONE = -1;
const STEPS_PER_LINK_CHECK = 3;
/** A large board with few faces has thousands of moves, and nearly any of them will do. */
const ENOUGH_MOVES = 128;

/** The legal moves of a position: those of `openPairs`, found with fewer link checks. */
export class OpenMoves {
  count = 0;
  /** The place of the shortest fuse, if one burns. */
  fuse: number | undefined;
  /** The work done so far. */
  steps = 0;

  /** Only the first `count` are current. */
  private readonly moves: Move[] = [];
  private readonly check = new LinkCheck();
  private readonly copies = new Int32Array(MAX_FACES);
  /** The places of each face's tiles, for the faces with no more than two pairs. */
  private readonly places = new Int32Array(MAX_FACES * TWO_PAIRS);
  /** Chains of each face's tiles that touch a gap: the last by face, the one before by place. */
  private readonly lastExposed = new Int32Array(MAX_FACES);
  private readonly exposedBefore: Int32Array;

  constructor(private readonly position: MutableBoard) {
    this.exposedBefore = new Int32Array(position.cells.length);
  }

  /** Looks at the position as it is now. */
  find(): void {
    const { position, copies, places } = this;
    const { width, height, cells } = position;
    this.check.load(position);
    this.count = 0;
    this.steps += cells.length;
    this.fuse = position.shortestFuse();
    if (this.fuse !== undefined && isBurntOut(position.at(this.fuse))) return;
    copies.fill(0);
    this.lastExposed.fill(NONE);

    for (let y = 0, place = 0; y < height; y++) {
      for (let x = 0; x < width; x++, place++) {
        const cell = cells[place] ?? EMPTY;
        if (!isTile(cell)) continue;
        const face = faceOf(cell);
        const earlier = copies[face] ?? 0;
        copies[face] = earlier + 1;
        places[face * TWO_PAIRS + (earlier % TWO_PAIRS)] = place;
        if (!canPick(cell) || this.isCutShort) continue;

        const left = x > 0 ? (cells[place - 1] ?? EMPTY) : EMPTY;
        const above = y > 0 ? (cells[place - width] ?? EMPTY) : EMPTY;
        const right = x < width - 1 ? cells[place + 1] : EMPTY;
        const below = y < height - 1 ? cells[place + width] : EMPTY;
        // Twins side by side always link. Any other route leaves each tile through a gap.
        const leftTwin = faceOf(left) === face && canPick(left) ? place - 1 : NONE;
        const upperTwin = faceOf(above) === face && canPick(above) ? place - width : NONE;
        if (leftTwin !== NONE) this.add(leftTwin, place);
        if (upperTwin !== NONE) this.add(upperTwin, place);
        if (left === EMPTY || above === EMPTY || right === EMPTY || below === EMPTY) {
          this.linkExposed(place, face, leftTwin, upperTwin);
        }
      }
    }
  }

  /** Whether there may be more moves than were listed. */
  get isCutShort(): boolean {
    return this.count >= ENOUGH_MOVES;
  }

  at(index: number): Move {
    return this.moves[index] ?? 0;
  }

  isLastOfFace(move: Move): boolean {
    return this.copies[this.faceTakenBy(move)] === 2;
  }

  /** The other two tiles of a move's face, if it has exactly two more. */
  lastPairAfter(move: Move): Move | undefined {
    const face = this.faceTakenBy(move);
    if (this.copies[face] !== TWO_PAIRS) return undefined;
    let first = NONE;
    for (let copy = 0; copy < TWO_PAIRS; copy++) {
      const place = this.places[face * TWO_PAIRS + copy] ?? NONE;
      if (place === fromOf(move) || place === toOf(move)) continue;
      if (first !== NONE) return moveOf(first, place);
      first = place;
    }
    return undefined;
  }

  /** Whether two twins can be taken now. */
  allows(twins: Move): boolean {
    const { position } = this;
    const from = fromOf(twins);
    const to = toOf(twins);
    return canPick(position.at(from)) && canPick(position.at(to)) && this.check.joins(from, to);
  }

  private faceTakenBy(move: Move): number {
    return faceOf(this.position.at(toOf(move)));
  }

  private linkExposed(place: number, face: number, leftTwin: number, upperTwin: number): void {
    const { lastExposed, exposedBefore } = this;
    const last = lastExposed[face] ?? NONE;
    for (let twin = last; twin !== NONE; twin = exposedBefore[twin] ?? NONE) {
      this.steps += STEPS_PER_LINK_CHECK;
      const isListed = twin === leftTwin || twin === upperTwin;
      if (!isListed && this.check.joins(twin, place)) this.add(twin, place);
    }
    exposedBefore[place] = last;
    lastExposed[face] = place;
  }

  private add(from: number, to: number): void {
    this.moves[this.count++] = moveOf(from, to);
  }
}

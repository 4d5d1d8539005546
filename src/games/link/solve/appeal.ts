import { type Random, seededRandom } from '../../../core/random';
import { EMPTY, distanceBetween, faceOf, hasFuse, idOf, isKey, isTile } from '../board/board';
import type { GuessedTile } from './guess';
import { type Move, fromOf, toOf } from './move';
import type { MutableBoard } from './mutable-board';
import type { OpenMoves } from './open-moves';

// The weights were fitted to mid-game positions of 9 × 16 under `down` and `down-left`.
/** Times the square root of the number of open moves. */
const FREEDOM = 1.5;
/** For each cell between a tile and the ends of its lanes. Piles are best taken from the top. */
const HEIGHT = 0.12;
/** For each tile that the move sets sliding, which tends to close pairs that were open. */
const BURDEN = -0.2;
const LAST_PAIR_OPEN = 1.4;
/** Times the square root of the distance between the two tiles that are left of the face. */
const LAST_PAIR_APART = -0.5;
const AGAINST_GUESS = -3;
const LATE_IN_GUESS = -0.8;
/** For a tile that has been left over in every failure so far. */
const STRANDED = 3;
const PUTS_OUT_FUSE = 6;
/** For each step between a tile and the shortest fuse, which may have to be dug out. */
const AWAY_FROM_FUSE = -0.25;
/** For taking two twins of the shortest fuse, which then has fewer to go with. */
const ROBS_FUSE = -3;
const TAKES_KEY = 1;
const LUCK = 0.8;

/** How promising a move is. It orders the search, and has no say in the answer. */
export class Appeal {
  private readonly random: Random = seededRandom(1);
  /** By place. */
  private readonly heights: Int32Array;
  /** By tile id. */
  private readonly timesStranded: Int32Array;
  private failures = 0;

  constructor(
    private readonly position: MutableBoard,
    private readonly open: OpenMoves,
    /** By tile id. */
    private readonly guessed: readonly (GuessedTile | undefined)[],
  ) {
    const heights = new Int32Array(position.cells.length);
    for (const lane of position.lanes) {
      lane.forEach((place, step) => (heights[place] = (heights[place] ?? 0) + step));
    }
    this.heights = heights;
    this.timesStranded = new Int32Array(position.cells.length);
  }

  of(move: Move): number {
    return (
      FREEDOM * Math.sqrt(this.open.count) +
      BURDEN * this.position.burdenOf(move) +
      this.ofTile(fromOf(move)) +
      this.ofTile(toOf(move)) +
      this.ofLastPair(move) +
      this.ofFuses(move) +
      (this.defiesGuess(move) ? AGAINST_GUESS : 0) +
      LUCK * this.random()
    );
  }

  /** Learns from a position at which the search got stuck: its tiles should go sooner. */
  noteFailure(cells: Int32Array): void {
    const { timesStranded } = this;
    this.failures++;
    for (let place = 0; place < cells.length; place++) {
      const cell = cells[place] ?? EMPTY;
      if (isTile(cell)) timesStranded[idOf(cell)] = (timesStranded[idOf(cell)] ?? 0) + 1;
    }
  }

  private ofTile(place: number): number {
    const id = idOf(this.position.at(place));
    return (
      (isKey(this.position.at(place)) ? TAKES_KEY : 0) +
      HEIGHT * (this.heights[place] ?? 0) +
      LATE_IN_GUESS * (this.guessed[id]?.lateness ?? 0) +
      (STRANDED * (this.timesStranded[id] ?? 0)) / (this.failures + 1)
    );
  }

  private ofFuses(move: Move): number {
    const { position } = this;
    const { fuse } = this.open;
    if (fuse === undefined) return 0;
    const [from, to] = [fromOf(move), toOf(move)];
    if (hasFuse(position.at(from)) || hasFuse(position.at(to))) return PUTS_OUT_FUSE;
    if (faceOf(position.at(from)) === faceOf(position.at(fuse))) return ROBS_FUSE;
    const steps = Math.min(
      distanceBetween(position, from, fuse),
      distanceBetween(position, to, fuse),
    );
    return AWAY_FROM_FUSE * steps;
  }

  private ofLastPair(move: Move): number {
    const last = this.open.lastPairAfter(move);
    if (last === undefined) return 0;
    if (this.open.allows(last)) return LAST_PAIR_OPEN;
    return LAST_PAIR_APART * Math.sqrt(distanceBetween(this.position, fromOf(last), toOf(last)));
  }

  /** Whether the move pairs a tile differently from the guess, although there is a choice. */
  private defiesGuess(move: Move): boolean {
    const { position } = this;
    const partner = this.guessed[idOf(position.at(fromOf(move)))]?.partner;
    if (partner === undefined || this.open.isLastOfFace(move)) return false;
    return partner !== idOf(position.at(toOf(move)));
  }
}

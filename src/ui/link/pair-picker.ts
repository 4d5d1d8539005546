import { msg } from '@lit/localize';
import { type Board, type Pair, cellAt, isFrozen, isTile } from '../../games/link/board/board';
import { areTwins } from '../../games/link/board/links';
import { cue } from '../base/feedback';

export interface PickerHost {
  /** The board as it is now, which may be ahead of the one on screen. */
  board(): Board;
  play(pair: Pair): boolean;
  /** Shakes tiles and says why they cannot be played. */
  refuse(places: readonly number[], reason: string): void;
}

/** Turns taps on cells into pairs. */
export class PairPicker {
  private choice: { board: Board; place: number } | undefined;

  constructor(private readonly host: PickerHost) {}

  /** A choice lasts only as long as its board. */
  get chosen(): number | undefined {
    return this.choice?.board === this.host.board() ? this.choice.place : undefined;
  }

  letGo(): void {
    this.choice = undefined;
  }

  pick(place: number): void {
    const board = this.host.board();
    const cell = cellAt(board, place);
    const first = this.chosen;
    if (!isTile(cell)) return;
    if (isFrozen(cell)) return this.refuse([place], msg('Frozen. Clear a tile next to it first.'));
    if (place === first) {
      this.letGo();
      return cue('release');
    }
    if (first === undefined || !areTwins(board, [first, place])) {
      this.choice = { board, place };
      return cue('pick');
    }
    if (this.host.play([first, place])) return this.letGo();
    this.choice = { board, place };
    this.refuse([first, place], msg('No route: the line may turn only twice.'));
  }

  private refuse(places: readonly number[], reason: string): void {
    cue('refuse');
    this.host.refuse(places, reason);
  }
}

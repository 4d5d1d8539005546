import { msg, str } from '@lit/localize';
import type { PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  type Board,
  type Pair,
  STONE,
  cellAt,
  isFaceDown,
  isTile,
} from '../../games/link/board/board';
import type { Point } from '../../games/link/board/links';
import type { Rule } from '../../games/link/board/movement';
import { formatNumber } from '../kit/words/format';
import type { Arrow, Mark } from '../painter/scene';
import type { Drawing } from './board-canvas';
import { type CellContent, CellGrid } from './cell-grid';
import type { Fit, GridView } from './grid-view';
import { arrowsOf, lineBetween, pictureOn, piecesOf, routeIn } from './link-drawing';
import { type BoardEffect, paintedEffects } from './link-effects';
import { faceName, remarkOn, seenName } from './tile-words';

/** How tiles stand out, by their places. */
export type Marks = ReadonlyMap<number, Mark>;

export const marking = (places: readonly number[] | undefined, mark: Mark): Marks =>
  new Map(places?.map((place) => [place, mark]));

/** A tile that the chosen one can be linked with, and what that would score, if anything. */
export interface Reach {
  readonly place: number;
  /** From the chosen tile. */
  readonly route: readonly Point[];
  readonly worth?: number;
}

/** A screen makes its marks afresh whenever it is drawn, which alone must not draw the board. */
const marksDiffer = (a?: Marks, b?: Marks): boolean =>
  [...(a ?? [])].join() !== [...(b ?? [])].join();

/**
 * A board of Link, drawn from its properties alone. Without pictures, its tiles lie face down.
 *
 * @fires pick
 */
@customElement('link-board')
export class LinkBoard extends CellGrid {
  @property({ attribute: false }) board!: Board;
  /** Arrows beside the board show it. */
  @property({ attribute: false }) rule: Rule = 'still';
  @property({ attribute: false, hasChanged: marksDiffer }) marks: Marks = new Map();
  /** A pair that shows its route, or what blocks it. */
  @property({ attribute: false }) joined: Pair | undefined;
  /** The places of the tiles whose faces a cloud hides. */
  @property({ attribute: false }) clouded: readonly number[] | undefined;
  @property({ attribute: false }) gilded: readonly number[] | undefined;
  /** The richest first. */
  @property({ attribute: false }) reaches: readonly Reach[] | undefined;
  /** What happened on the way to this board. Each new list is played once. */
  @property({ attribute: false }) effects: readonly BoardEffect[] = [];
  @property({ type: Boolean }) turned = false;
  @property({ type: Boolean }) mirrored = false;

  /** They are kept, because working them out would delay the frame of every tap. */
  private arrows:
    { readonly rule: Rule; readonly view: GridView; readonly all: Arrow[] } | undefined;

  override get zooms(): boolean {
    return !this.paused && !this.picture;
  }

  protected override get size(): Board {
    return this.board;
  }

  protected override get fit(): Fit {
    return { isTurned: this.turned, isMirrored: this.mirrored };
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    for (const effect of changes.has('effects') ? this.effects : []) {
      if (effect.type === 'whole') this.showWhole();
      else this.show((view) => paintedEffects(effect, view, this.pictures));
    }
    super.willUpdate(changes);
  }

  protected override drawingIn(view: GridView): Drawing {
    const { board, rule, pictures, chosen, marks, joined } = this;
    if (this.arrows?.rule !== rule || this.arrows.view !== view)
      this.arrows = { rule, view, all: arrowsOf(rule, view) };
    const markAt = (place: number): Mark | undefined =>
      place === chosen ? 'chosen' : marks.get(place);
    return {
      pieces: piecesOf(board, view, pictures, markAt, this),
      hiddenFaces: board.cells
        .filter(isFaceDown)
        .flatMap((tile) => pictureOn(tile, pictures) ?? []),
      hidesFaces: this.paused || !pictures,
      arrows: this.arrows.all,
      line: joined && lineBetween(board, joined, view, marks.get(joined[0]) === 'taught'),
      options: this.reaches?.map(({ route, worth }, index) => ({
        corners: routeIn(view, route),
        tag: worth === undefined ? undefined : formatNumber(worth),
        isBest: index === 0 && worth !== undefined,
      })),
    };
  }

  protected override contentAt(place: number): CellContent {
    const { pictures } = this;
    const cell = cellAt(this.board, place);
    if (!isTile(cell)) return { name: cell === STONE ? msg('Stone') : msg('Empty'), isIdle: true };
    if (this.clouded?.includes(place)) return { name: msg('Cloud') };
    if (!pictures) return { name: msg('Face down') };
    const name = (place === this.chosen ? faceName : seenName)(cell, pictures);
    const worth = this.reaches?.find((reach) => reach.place === place)?.worth;
    const remarks = [
      remarkOn(cell, this.marks.get(place) === 'hinted'),
      this.gilded?.includes(place) && msg('gilded'),
      worth && msg(str`worth ${worth}`),
    ];
    return { name, remark: remarks.filter(Boolean).join(', ') };
  }
}

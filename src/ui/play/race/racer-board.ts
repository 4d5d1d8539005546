import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { itemAt } from '../../../core/lists';
import type { LinkController } from '../../../games/link/play/controller';
import { MirrorTaps } from '../../../games/link/race/mirror-taps';
import { type Racer, comingAttacks } from '../../../games/link/race/racer';
import { ServicesConsumer } from '../../kit/services';
import { AppElement, stylesFrom } from '../../kit/element';
import type { Pictures } from '../../kit/look/pictures';
import { GridView } from '../../board/grid-view';
import '../../board/link-board';
import type { LinkBoard } from '../../board/link-board';
import boardCss from './racer-board.css?inline';

/**
 * One racer's board, with what the props do to it.
 *
 * @slot - Lies over the board.
 * @fires notice - As `link-board` does.
 */
@customElement('racer-board')
export class RacerBoard extends AppElement {
  static override styles = stylesFrom(boardCss);

  @property({ attribute: false }) controller!: LinkController;
  @property({ attribute: false }) racer!: Racer;
  @property({ attribute: false }) pictures!: Pictures;
  @property() label = '';
  @property({ type: Boolean }) paused = false;
  @property({ type: Boolean }) upsideDown = false;

  @query('link-board') private board!: LinkBoard;
  private readonly services = new ServicesConsumer(this);
  private taps!: MirrorTaps;
  private isTurned = false;
  private wasMirrored: boolean | undefined;
  /** When a finger last came down on each cell, by the place that the cell has without a mirror. */
  private readonly touches = new Map<number, number>();

  override connectedCallback(): void {
    super.connectedCallback();
    this.taps = new MirrorTaps(this.controller);
  }

  override focus(): void {
    void this.updateComplete.then(() => this.board.focus());
  }

  protected override willUpdate(): void {
    const { isMirrored } = this.racer;
    const hasFlipped = this.wasMirrored === !isMirrored;
    this.wasMirrored = isMirrored;
    if (!hasFlipped) return;
    this.taps.noteFlip(this.now());
    // The focus goes with its tile.
    if (this.matches(':focus-within')) this.focus();
  }

  protected override render(): TemplateResult {
    const { racer, paused } = this;
    const isThreatened = !paused && comingAttacks(racer).length > 0;
    return html`
      ${isThreatened ? html`<div class="halo threat"></div>` : nothing}
      ${racer.isShielded ? html`<div class="halo shield"></div>` : nothing}
      <link-board
        unscored
        label=${this.label}
        .controller=${this.controller}
        .pictures=${this.pictures}
        .clouded=${racer.cloud?.places}
        .takeTap=${this.takeTap}
        ?mirrored=${racer.isMirrored}
        ?upsideDown=${this.upsideDown}
        ?paused=${paused}
        @pointerdown=${this.onTouch}
        @keydown=${() => this.touches.clear()}
        @turn=${({ detail }: CustomEvent<boolean>) => (this.isTurned = detail)}
        @notice=${({ detail }: CustomEvent<string | null>) => this.send('notice', detail)}
      ></link-board>
      <slot></slot>
    `;
  }

  private onTouch(event: PointerEvent): void {
    const cell = itemAt(event.composedPath(), 0);
    if (cell instanceof HTMLButtonElement)
      this.touches.set(this.cellOf(Number(cell.value)), this.now());
  }

  private readonly takeTap = (place: number): void => {
    const cell = this.cellOf(place);
    // A key needs no aim.
    const downAt = this.touches.get(cell) ?? Infinity;
    this.touches.delete(cell);
    this.taps.tap(place, this.opposite(place), downAt);
  };

  private cellOf(place: number): number {
    return this.racer.isMirrored ? this.opposite(place) : place;
  }

  private opposite(place: number): number {
    const { board } = this.racer;
    const spot = new GridView(board, this.isTurned).spotOf(place);
    return new GridView(board, this.isTurned, 0, true).placeAt(spot);
  }

  private now(): number {
    return this.services.store.platform.clock.now();
  }
}

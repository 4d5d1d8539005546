import {
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
  html,
  nothing,
} from 'lit';
import { itemAt } from '../../../core/lists';
import { MirrorTaps } from '../../../games/link/race/mirror-taps';
import { type Racer, comingAttacks } from '../../../games/link/race/racer';
import { GridView } from '../../board/grid-view';
import { ServicesConsumer } from '../../kit/services';
import type { BoardLook, LinkPlay } from '../link/link-play';

/** One racer's board, with what the props do to it. Its host needs `racer-board.css`. */
export class RacerBoard implements ReactiveController {
  private readonly services: ServicesConsumer;
  private taps!: MirrorTaps;
  private wasMirrored: boolean | undefined;
  /** When a finger last came down on each cell, by the place that the cell has without a mirror. */
  private readonly touches = new Map<number, number>();

  constructor(
    host: ReactiveElement,
    private readonly play: LinkPlay,
    private readonly racer: () => Racer,
  ) {
    this.services = new ServicesConsumer(host);
    host.addController(this);
  }

  hostConnected(): void {
    this.taps = new MirrorTaps(this.play.controller);
  }

  hostUpdate(): void {
    const { isMirrored } = this.racer();
    if (this.wasMirrored === !isMirrored) this.taps.noteFlip(this.now());
    this.wasMirrored = isMirrored;
  }

  /** `cover` lies over the board. */
  render(look: BoardLook, cover?: unknown): TemplateResult {
    const racer = this.racer();
    const { isMirrored, isShielded, cloud } = racer;
    const isThreatened = !look.isPaused && comingAttacks(racer).length > 0;
    return html`
      <div class="racer-board" @pointerdown=${this.onTouch} @keydown=${() => this.touches.clear()}>
        ${isThreatened ? html`<div class="halo threat"></div>` : nothing}
        ${isShielded ? html`<div class="halo shield"></div>` : nothing}
        ${this.play.renderBoard({ ...look, isMirrored, clouded: cloud?.places, pick: this.pick })}
        ${cover}
      </div>
    `;
  }

  private readonly onTouch = (event: PointerEvent): void => {
    const cell = itemAt(event.composedPath(), 0);
    if (cell instanceof HTMLButtonElement)
      this.touches.set(this.cellOf(Number(cell.value)), this.now());
  };

  private readonly pick = (place: number): void => {
    const cell = this.cellOf(place);
    // A key needs no aim.
    const downAt = this.touches.get(cell) ?? Infinity;
    this.touches.delete(cell);
    this.taps.tap(place, this.opposite(place), downAt);
  };

  private cellOf(place: number): number {
    return this.racer().isMirrored ? this.opposite(place) : place;
  }

  private opposite(place: number): number {
    const [{ board }, { isTurned }] = [this.racer(), this.play];
    const spot = new GridView(board, isTurned).spotOf(place);
    return new GridView(board, isTurned, 0, true).placeAt(spot);
  }

  private now(): number {
    return this.services.store.platform.clock.now();
  }
}

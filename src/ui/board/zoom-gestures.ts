import type { ReactiveController, ReactiveElement } from 'lit';
import { isSheetOpen } from '../kit/navigation';
import { KeyListener, isShortcut } from '../input/key-listener';
import { isPalm } from '../input/pointers';
import { PINCH_PX, type Point, SCROLL_PX, distance } from '../input/presses';
import { cancelTap } from '../input/taps';
import type { Spot } from '../painter/scene';
import type { Zoom } from './zoom';

const KEY_FACTORS: Partial<Record<string, number>> = { '+': 1.3, '=': 1.3, '-': 1 / 1.3, '0': 0 };
/** The wheel doubles the size in this many pixels. A trackpad's pinch comes as a wheel with Ctrl. */
const DOUBLING_PX = { wheel: 400, pinch: 70 };
const LINE_PX = 33;

interface Zoomable extends ReactiveElement {
  zoom: Zoom | undefined;
  readonly zooms: boolean;
  readonly upsideDown: boolean;
}

interface Finger {
  readonly isPen: boolean;
  at: Point;
  /** Where it was when the board last followed it. */
  from: Point;
}

/** Zooms and pans its host's board by pinch, drag, wheel and keys. */
export class ZoomGestures implements ReactiveController {
  private readonly fingers = new Map<number, Finger>();
  private isMoving = false;
  private listening: AbortController | undefined;

  constructor(private readonly host: Zoomable) {
    host.addController(this);
    new KeyListener(host, (event) => this.onKey(event));
  }

  hostConnected(): void {
    const { signal } = (this.listening = new AbortController());
    const lift = ({ pointerId }: PointerEvent): void => void this.fingers.delete(pointerId);
    this.host.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    this.host.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
    window.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    window.addEventListener('pointerup', lift, { signal });
    window.addEventListener('pointercancel', lift, { signal });
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  private onDown(event: PointerEvent): void {
    const { pointerId, pointerType, isPrimary, button, x, y } = event;
    const isBesidePen =
      pointerType === 'touch' && [...this.fingers.values()].some(({ isPen }) => isPen);
    if (button !== 0 || isPalm(event) || isBesidePen) return;
    if (isPrimary) this.fingers.clear();
    // A new finger may be a tap, whatever the others have been doing.
    this.isMoving = false;
    for (const finger of this.fingers.values()) finger.from = finger.at;
    this.fingers.set(pointerId, { at: { x, y }, from: { x, y }, isPen: pointerType === 'pen' });
  }

  private onMove(event: PointerEvent): void {
    const { pointerId, x, y } = event;
    if (isPalm(event)) this.fingers.delete(pointerId);
    const { zoom, zooms } = this.host;
    const moved = this.fingers.get(pointerId);
    if (!moved || !zoom || !zooms) return;
    moved.at = { x, y };
    // The latest two, since an earlier one is a thumb at rest.
    const inUse = [...this.fingers].slice(-2);
    const [first = moved, second = first] = inUse.map(([, finger]) => finger);
    const [before, now] = [distance(first.from, second.from), distance(first.at, second.at)];
    const travel = Math.min(distance(first.from, first.at), distance(second.from, second.at));
    this.isMoving ||= Math.abs(now - before) > PINCH_PX || (zoom.scale > 1 && travel > SCROLL_PX);
    if (!this.isMoving) return;

    const [from, to] = [this.between(first.from, second.from), this.between(first.at, second.at)];
    this.host.zoom = zoom.moved(before > 0 ? now / before : 1, from, to);
    for (const [pointer, finger] of inUse) {
      cancelTap(pointer);
      finger.from = finger.at;
    }
  }

  private onWheel(event: WheelEvent): void {
    const { zoom, zooms, upsideDown } = this.host;
    if (!zoom || !zooms) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX;
    const factor = 2 ** ((-event.deltaY * unit) / DOUBLING_PX[event.ctrlKey ? 'pinch' : 'wheel']);
    const [x, y] = this.between(event, event);
    this.host.zoom = zoom.moved(
      factor,
      [x, y],
      [x + event.deltaX * (upsideDown ? unit : -unit), y],
    );
  }

  private onKey(event: KeyboardEvent): void {
    const factor = KEY_FACTORS[event.key];
    if (factor === undefined || isShortcut(event) || isSheetOpen() || !this.host.zooms) return;
    this.host.zoom = this.host.zoom?.moved(factor);
  }

  /** The middle of two points of the screen, as the board has it. */
  private between(a: Point, b: Point): Spot {
    const { left, right, top, bottom } = this.host.getBoundingClientRect();
    const half = this.host.upsideDown ? -0.5 : 0.5;
    return [(a.x + b.x - left - right) * half, (a.y + b.y - top - bottom) * half];
  }
}

import { SHORT_FUSE } from '../../games/link/board/marks';
import { easeOut, humps, mix, progress } from './easing';
import type { Layout, Piece, Spot } from './scene';
import type { Frame } from './frame';
import type { Shape } from './shape';
import type { Look } from './tile-art';

/** How a chosen tile stands: larger, and this many cells higher. */
export const LIFT = { scale: 1.12, rise: 0.07 };

/** The gap stays open this long, so that the route is seen before tiles cross it. */
const FALL_DELAY_MS = 90;
/** For one cell. Like any falling thing, it takes twice as long for four. */
const FALL_MS = 135;
const BOUNCE = { ms: 100, cells: 0.07 };
/** A lock stays on for this long, while the keys fly to it. */
export const KEY_FLIGHT_MS = 480;
/** A leaning piece shrinks, which keeps it inside its cell. */
const FLOW = { crossingMs: 480, cells: 0.15, shrink: 0.22 };

const DURATIONS = { arrive: 260, lift: 80, turn: 220, pulse: 2100, shake: 320, flow: 2400 };
type Gesture = keyof typeof DURATIONS;

interface Trip {
  readonly from: Spot;
  readonly startAt: number;
  readonly ms: number;
  readonly hasWeight: boolean;
}

/** A piece on its way to how the scene has it. */
export class MovingPiece {
  /** After this it stands still. */
  restsAt = 0;
  private trip: Trip | undefined;
  private turnedFrom: Look | undefined;
  private flow: Spot = [0, 0];
  private readonly begun: Partial<Record<Gesture, number>> = {};

  constructor(private piece: Piece) {}

  /** `falls` says that a pair has made room for it. Otherwise it glides, as in a shuffle. */
  become(piece: Piece, now: number, falls: boolean): void {
    const before = this.piece;
    if (piece.spot.join() !== before.spot.join()) this.startTrip(piece.spot, now, falls);
    this.piece = piece;
    if (falls) delete this.begun.flow;
    if (piece.kind !== before.kind) {
      this.turnedFrom = before;
      const waitMs = before.kind === 'locked' && falls ? KEY_FLIGHT_MS : 0;
      this.begin(before.kind === 'frozen' ? 'arrive' : 'turn', now + waitMs);
    }
    if (piece.fuse !== before.fuse && (piece.fuse ?? Infinity) <= SHORT_FUSE) this.shake(now);
    if (piece.mark !== before.mark) this.showMark(now);
  }

  arrive(at: number): void {
    this.begin('arrive', at);
    this.showMark(at);
  }

  shake(now: number): void {
    // A card is seen before it is doubted.
    this.begin('shake', Math.max(now, (this.begun.turn ?? -Infinity) + DURATIONS.turn));
  }

  /** Each piece leans a little after the one behind it, so that a wave runs the way they slide. */
  showFlow(towards: Spot, now: number, { columns, rows }: Layout): void {
    const [x, y] = this.piece.spot;
    const behind = (way: number, at: number, count: number): number =>
      way && (way > 0 ? at : count - at) / count;
    const share = behind(towards[0], x, columns) + behind(towards[1], y, rows);
    this.flow = towards;
    this.begin('flow', now + DURATIONS.arrive + share * FLOW.crossingMs);
  }

  /** What lies higher is drawn later. */
  get height(): number {
    const { mark, fuse } = this.piece;
    return mark === 'chosen' ? 2 : Number((mark ?? fuse) !== undefined);
  }

  shape({ now, layout, style, sprites }: Frame): Shape {
    const done = (gesture: Gesture): number =>
      progress(now - (this.begun[gesture] ?? -Infinity), DURATIONS[gesture]);
    const lifted = this.piece.mark === 'chosen' ? easeOut(mix(0.3, 1, done('lift'))) : 0;
    const arrived = mix(0.6, 1, easeOut(done('arrive'))) + 0.1 * humps(done('arrive'));
    const leaning = humps(progress((done('flow') * 3) % 1, 0.45));
    const swell = 0.12 * humps(done('pulse'), 3) - FLOW.shrink * leaning;
    const scale = mix(1, LIFT.scale, lifted) * arrived + swell;
    const shaken = 0.13 * Math.sin(done('shake') * 5 * Math.PI) * (1 - done('shake'));
    const pushed = FLOW.cells * leaning;
    const [x, y] = this.spotAt(now);
    const column = x + shaken + this.flow[0] * pushed;
    const row = y - LIFT.rise * lifted + this.flow[1] * pushed;

    const look = (done('turn') < 0.5 && this.turnedFrom) || this.piece;
    return sprites.shape(look, style, {
      at: [layout.left + (column + 0.5) * layout.cell, layout.top + (row + 0.5) * layout.cell],
      size: layout.cell * scale,
      widthShare: Math.abs(Math.cos(done('turn') * Math.PI)),
    });
  }

  private showMark(now: number): void {
    const { mark } = this.piece;
    delete this.begun.pulse;
    if (mark === 'chosen') this.begin('lift', now);
    // It answers a tap at once, without waiting for the keys.
    if (mark === 'chosen' && (this.begun.turn ?? 0) > now) this.begin('turn', now);
    if (mark === 'hinted' || mark === 'taught') this.begin('pulse', now);
  }

  private begin(gesture: Gesture, at: number): void {
    this.begun[gesture] = at;
    this.restsAt = Math.max(this.restsAt, at + DURATIONS[gesture]);
  }

  private startTrip(to: Spot, now: number, hasWeight: boolean): void {
    const from = this.spotAt(now);
    const cells = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const isUnderWay = from !== this.piece.spot;
    const startAt = hasWeight && !isUnderWay ? now + FALL_DELAY_MS : now;
    const ms = (hasWeight ? FALL_MS : 1.3 * FALL_MS) * Math.sqrt(Math.min(cells, 4));
    this.trip = { from, startAt, ms: ms + 1, hasWeight };
    this.restsAt = Math.max(this.restsAt, startAt + ms + 1 + BOUNCE.ms);
  }

  private spotAt(now: number): Spot {
    const { spot } = this.piece;
    if (!this.trip) return spot;
    const { from, startAt, ms, hasWeight } = this.trip;
    const landed = now - startAt - ms;
    if (landed >= BOUNCE.ms) return spot;
    const done = progress(now - startAt, ms);
    const cells = Math.max(1, Math.hypot(spot[0] - from[0], spot[1] - from[1]));
    const rebound = (BOUNCE.cells / cells) * Math.sin(progress(landed, BOUNCE.ms) * Math.PI);
    const share = hasWeight ? done ** 2 - rebound : easeOut(done);
    return [mix(from[0], spot[0], share), mix(from[1], spot[1], share)];
  }
}

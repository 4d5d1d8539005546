export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Two fingers whose distance changes by this much are pinching. */
export const PINCH_PX = 28;
/** Two fingers that both travel this far are scrolling. */
export const SCROLL_PX = 24;
/** One that travels this far is dragging, even within a large button. */
const DRAG_PX = 60;
/** A finger that stays down for this long was only resting. */
const LONGEST_PRESS_MS = {
  /** A slow hand may linger on its tile. */
  aloneOnCell: 5000,
  /** A tool costs something, and a hand at rest has several fingers down. */
  otherwise: 1500,
};
/** A finger that was down this long before another one's tap ended is resting. */
const REST_MS = 600;
/** A younger one gets this long to lift, since two thumbs that tap may overlap. */
const OVERLAP_MS = 350;

/** One finger, from touching down to its tap. */
export interface Press {
  /** `touch`, `pen` or `mouse`. */
  readonly pointerType: string;
  /** The board that it is on. Taps on one board count in the order of touching down. */
  readonly board: object | undefined;
  readonly downAt: number;
  /** Whether a point is still on what it touched. */
  isOn(point: Point): boolean;
  tap(): void;
}

interface Finger {
  readonly press: Press;
  state: 'down' | 'lifted' | 'moving' | 'resting';
  at: Point;
  /** Where it was when the latest finger came down. */
  from: Point;
  /** Another finger of the same player has been down with it. */
  hasCompany: boolean;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const travelOf = ({ from, at }: Finger): number => distance(from, at);

/** Tells taps from drags, pinches and resting fingers. It knows no DOM. */
export class Presses {
  /** In the order of touching down. */
  private fingers: Finger[] = [];
  private readonly byPointer = new Map<number, Finger>();

  get count(): number {
    return this.byPointer.size;
  }

  down(pointer: number, at: Point, press: Press): void {
    this.cancel(pointer);
    // A finger that stays down from one tap into the next is not tapping.
    for (const waiting of this.fingers.filter(({ state }) => state === 'lifted')) {
      if (mayBeSamePlayer(waiting.press, press)) this.rest(this.downBefore(waiting));
    }
    for (const other of this.fingers) other.from = other.at;
    const company = [...this.byPointer.values()].filter((other) =>
      mayBeSamePlayer(other.press, press),
    );
    for (const other of company) other.hasCompany = true;
    const hasCompany = company.some(({ state }) => state !== 'resting');
    const finger: Finger = { press, state: 'down', at, from: at, hasCompany };
    this.fingers.push(finger);
    this.byPointer.set(pointer, finger);

    // What touches the screen beside a pen is the hand that holds it.
    const hand = [...company, finger];
    if (hand.some((each) => each.press.pointerType === 'pen'))
      this.rest(hand.filter((each) => each.press.pointerType === 'touch'));
  }

  /** It stays down, but taps nothing and holds up no other. */
  restOn(pointer: number): void {
    const finger = this.byPointer.get(pointer);
    if (finger) this.rest([finger]);
  }

  move(pointer: number, at: Point): void {
    const finger = this.byPointer.get(pointer);
    if (!finger || finger.state === 'resting' || distance(finger.at, at) === 0) return;
    finger.at = at;
    if (!finger.press.isOn(at) || travelOf(finger) > DRAG_PX) finger.state = 'moving';
    for (const other of this.byPointer.values()) {
      if (
        other === finger ||
        other.state === 'resting' ||
        !mayBeOneGesture(finger.press, other.press)
      )
        continue;
      const spread = distance(finger.at, other.at) - distance(finger.from, other.from);
      const isScroll = Math.min(travelOf(finger), travelOf(other)) > SCROLL_PX;
      if (isScroll || Math.abs(spread) > PINCH_PX) finger.state = other.state = 'moving';
    }
    this.tapInOrder();
  }

  up(pointer: number, at: Point, time: number): void {
    this.move(pointer, at);
    const finger = this.byPointer.get(pointer);
    if (finger?.state !== 'down') return this.cancel(pointer);
    const { board, downAt } = finger.press;
    const longestMs = LONGEST_PRESS_MS[board && !finger.hasCompany ? 'aloneOnCell' : 'otherwise'];
    if (time - downAt > longestMs) return this.cancel(pointer);
    this.byPointer.delete(pointer);
    finger.state = 'lifted';
    const outlasting = this.downBefore(finger);
    this.rest(outlasting.filter(({ press }) => time - press.downAt > REST_MS));
    if (outlasting.length > 0) setTimeout(() => this.rest(outlasting), OVERLAP_MS);
  }

  cancel(pointer: number): void {
    const finger = this.byPointer.get(pointer);
    this.byPointer.delete(pointer);
    this.fingers = this.fingers.filter((each) => each !== finger);
    this.tapInOrder();
  }

  cancelAll(pointerType: string): void {
    for (const [pointer, { press }] of this.byPointer)
      if (press.pointerType === pointerType) this.cancel(pointer);
  }

  private downBefore(finger: Finger): Finger[] {
    return this.fingers
      .slice(0, this.fingers.indexOf(finger))
      .filter(({ state, press }) => state !== 'lifted' && mayBeSamePlayer(press, finger.press));
  }

  private rest(fingers: readonly Finger[]): void {
    for (const finger of fingers) if (finger.state !== 'lifted') finger.state = 'resting';
    this.tapInOrder();
  }

  private tapInOrder(): void {
    for (const finger of this.fingers.filter(({ state }) => state === 'lifted')) {
      const { board } = finger.press;
      const isAhead = ({ state, press }: Finger): boolean =>
        state === 'down' && board !== undefined && press.board === board;
      if (this.downBefore(finger).some(isAhead)) continue;
      this.fingers = this.fingers.filter((each) => each !== finger);
      finger.press.tap();
    }
  }
}

/** Fingers on two boards belong to two players, and have nothing to do with each other. */
function mayBeSamePlayer(a: Press, b: Press): boolean {
  return !a.board || !b.board || a.board === b.board;
}

/** A hand that was at rest before a tap began makes no pinch of it by drifting. */
function mayBeOneGesture(a: Press, b: Press): boolean {
  const areTogether = Math.abs(a.downAt - b.downAt) < REST_MS && a.pointerType === b.pointerType;
  return areTogether && mayBeSamePlayer(a, b);
}

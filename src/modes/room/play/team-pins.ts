import { type ReactiveController, type ReactiveControllerHost, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type Board, cellAt, isTile } from '../../../games/link/board/board';
import type { GridView } from '../../../ui/board/grid-view';
import { emoji } from '../../../ui/kit/icon';
import { styled } from '../../../ui/kit/styled';
import { Subscription } from '../../../ui/kit/subscription';
import type { SeatGesture } from '../gestures';
import { seatOf } from '../rules/room';
import { seatLook } from '../seat-looks';
import type { RoomVisit } from '../visit';

const POINTING_MS = 4000;

interface Pin {
  readonly seat: number;
  readonly place: number;
  readonly type: 'choose' | 'point';
}

/** The tiles that the others have chosen, and those that anyone points at. Its host needs `team-pins.css`. */
export class TeamPins implements ReactiveController {
  /** A seat has at most one of each type. */
  private pins: readonly Pin[] = [];

  constructor(private readonly host: ReactiveControllerHost & { readonly visit: RoomVisit }) {
    new Subscription(host, () => host.visit.gestures, this.hear);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pins = [];
  }

  /** Whoever has been away may come back with nothing chosen. */
  hostUpdate(): void {
    const { room } = this.host.visit;
    this.pins = this.pins.filter(({ seat }) => seatOf(room, seat)?.presence === 'here');
  }

  /** For the board's slot `over`. */
  render(board: Board, view: GridView): unknown {
    const { room } = this.host.visit;
    const renderPin = ({ seat: id, place, type }: Pin): unknown => {
      const seat = seatOf(room, id);
      if (!seat || !isTile(cellAt(board, place))) return undefined;
      const { colour, picture } = seatLook(seat);
      const [x, y] = view.spotOf(place);
      const style = styled(`--x: ${x}; --y: ${y}; --colour: ${colour}`);
      return html`<i slot="over" class="pin ${type}" ${style}>${emoji(picture)}</i>`;
    };
    return repeat(this.pins, (pin) => pin, renderPin);
  }

  private readonly hear = (gesture: SeatGesture): void => {
    if (gesture.type === 'react') return;
    const { seat, type, place } = gesture;
    // The painter shows the player's own choice.
    if (type === 'choose' && seat === this.host.visit.own?.id) return;
    const pin = place === undefined ? [] : [{ seat, type, place }];
    this.change([...this.pins.filter((each) => each.seat !== seat || each.type !== type), ...pin]);
    if (type === 'point')
      setTimeout(() => this.change(this.pins.filter((each) => !pin.includes(each))), POINTING_MS);
  };

  private change(pins: readonly Pin[]): void {
    this.pins = pins;
    this.host.requestUpdate();
  }
}

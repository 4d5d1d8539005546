import { msg } from '@lit/localize';
import wildUrl from 'drawing:glowing-star';
import { type ReactiveElement, type TemplateResult, html } from 'lit';
import { itemAt } from '../../../core/lists';
import { columnOf, rowOf } from '../../../core/size';
import type { Point } from '../../../games/link/board/links';
import { SIZE, WILD } from '../../../games/link/charms/laws';
import type { CharmBoard } from '../../../games/link/charms/model';
import { clearedWith, gildedPlaces } from '../../../games/link/charms/moves';
import { pointsAlong } from '../../../games/link/charms/routes';
import { plainSum } from '../../../games/link/charms/sum';
import { marking } from '../../../ui/board/link-board';
import type { BoardEffect } from '../../../ui/board/link-effects';
import { giveFeedback } from '../../../ui/kit/device/feedback';
import type { AppEvent } from '../../../ui/kit/events';
import type { Pictures } from '../../../ui/kit/look/pictures';
import { ServicesConsumer } from '../../../ui/kit/services';
import { formatNumber } from '../../../ui/kit/words/format';
import { Orientation } from '../../../ui/play/orientation';
import { type ShownLink, linksFrom, tierOfLink } from './shown-link';

const SOUNDS = ['match', 'nice', 'great', 'amazing', 'unstoppable'] as const;
const WILD_TINT = '#e3c8ff';

interface BoardLook {
  readonly isPaused?: boolean;
  readonly taught?: readonly number[];
  /** Without it, the board is only watched. */
  readonly pick?: (place: number) => void;
}

/** All that follows from a board and its chosen tile. It is kept, so that a redraw spares the board. */
interface Choice {
  readonly board: CharmBoard;
  readonly chosen?: number;
  readonly links: readonly ShownLink[];
  readonly gilded: readonly number[];
}

/** A board of Charms on a screen, played or watched: its chosen tile, and its links acted out. */
export class BoardView {
  private choice: Choice | undefined;
  private made: ShownLink | undefined;
  private effects: readonly BoardEffect[] = [];
  private withWild: readonly [plain: Pictures, Pictures] | undefined;
  private readonly services: ServicesConsumer;
  private readonly orientation: Orientation;

  constructor(private readonly host: ReactiveElement & { readonly pictures: Pictures }) {
    this.services = new ServicesConsumer(host);
    this.orientation = new Orientation(host, () => SIZE);
  }

  /** The host's pictures, with the wild tile's. */
  get pictures(): Pictures {
    const plain = this.host.pictures;
    if (this.withWild?.[0] !== plain) this.withWild = [plain, withWildTile(plain)];
    return this.withWild[1];
  }

  /** A choice lasts until the board changes. */
  on(board: CharmBoard): Choice {
    if (this.choice?.board !== board)
      this.choice = { board, links: [], gilded: gildedPlaces(board) };
    return this.choice;
  }

  /** The richest link of the chosen tile, or else the one that led to this board. */
  shownOn(board: CharmBoard): ShownLink | undefined {
    const { chosen, links } = this.on(board);
    if (chosen !== undefined) return links[0];
    return this.made?.link === board.made.at(-1) ? this.made : undefined;
  }

  choose(board: CharmBoard, chosen: number | undefined): void {
    const links = chosen === undefined ? [] : linksFrom(board, chosen);
    this.choice = { ...this.on(board), chosen, links };
    this.made = undefined;
    this.host.requestUpdate();
  }

  /** Chooses a link's first tile, and shows that link alone. */
  offer(link: ShownLink): void {
    this.choice = { ...this.on(link.board), chosen: link.from, links: [link] };
  }

  show(...effects: BoardEffect[]): void {
    this.effects = effects;
    this.host.requestUpdate();
  }

  showLink(shown: ShownLink, after: CharmBoard, target: number): void {
    const { link, board, from, place, route, worth } = shown;
    const [tier, isLast] = [tierOfLink(worth, target), after.score >= target];
    const linked = { type: 'linked', before: board.tiles, after: after.tiles, tier } as const;
    const steps = [...pointsAlong(route), itemAt(route, route.length - 1)];
    const counted = steps.slice(0, plainSum(link, board).points);
    const pointAt = (at: number): Point => [columnOf(SIZE, at), rowOf(SIZE, at)];
    this.made = { ...shown, isMade: true };
    this.show(
      ...(isLast ? [{ type: 'whole' } as const] : []),
      ...clearedWith(link, board).map((pair) => ({ ...linked, pair, route: pair.map(pointAt) })),
      {
        ...linked,
        pair: [from, place],
        route,
        counted,
        isLast,
        caption: `+${formatNumber(worth)}`,
      },
    );
    giveFeedback(this.services.store, isLast ? 'lastPair' : SOUNDS[tier], 2 * tier);
  }

  render(board: CharmBoard, { isPaused, taught, pick }: BoardLook): TemplateResult {
    const { chosen, links, gilded } = this.on(board);
    return html`
      <link-board
        class="board on-table"
        label=${msg('Board')}
        .board=${board.tiles}
        .rule=${board.laws.rule}
        .pictures=${this.pictures}
        .chosen=${chosen}
        .marks=${marking(taught, 'taught')}
        .gilded=${gilded}
        .reaches=${links}
        .effects=${this.effects}
        ?turned=${this.orientation.isTurned}
        ?paused=${isPaused}
        ?viewOnly=${!pick}
        @pick=${({ detail }: AppEvent<'pick'>) => pick?.(detail)}
        ${this.orientation.measured}
      ></link-board>
    `;
  }

  /** Or the next board would act out the last link of this one. */
  forget(): void {
    this.effects = [];
  }
}

function withWildTile(plain: Pictures): Pictures {
  // No set has a picture of this number.
  const picture = -2;
  return {
    ...plain,
    name: (face) => (face === WILD ? msg('Wild') : plain.name(face)),
    pictureOf: (face, copy) => (face === WILD ? picture : plain.pictureOf(face, copy)),
    url: (number) => (number === picture ? wildUrl : plain.url(number)),
    tint: (number) => (number === picture ? WILD_TINT : plain.tint(number)),
  };
}

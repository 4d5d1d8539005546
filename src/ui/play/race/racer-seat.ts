import { type ReactiveElement, type TemplateResult, html } from 'lit';
import { itemAt } from '../../../core/lists';
import type { LinkController } from '../../../games/link/play/controller';
import { readMeter } from '../../../games/link/race/meter';
import type { Slot } from '../../../games/link/race/props';
import type { Racer } from '../../../games/link/race/racer';
import { type RacingMatch, sideOf } from '../../../games/link/race/side';
import type { Racers } from '../../../games/link/race/standings';
import type { Pictures } from '../../kit/look/pictures';
import type { AppEvent } from '../../kit/events';
import { LinkPlay } from '../link/link-play';
import { NewsFeed } from './news-feed';
import { PROP_KEYS, type Seat } from './prop-button';
import { type Listener, type News, propNews } from './race-news';
import { RacerBoard } from './racer-board';

interface RacingScreen extends ReactiveElement {
  readonly match: RacingMatch;
  readonly pictures: Pictures;
}

interface SeatOptions extends Pick<Listener, 'nameOf'> {
  player(): number;
  /** The rival whom the player has chosen to attack. */
  aim?(): number | undefined;
  /** For the two slots, if not the usual ones. */
  readonly keys?: readonly string[];
  /** News besides that of the props. */
  newsOf?(before: Racers, after: Racers): readonly News[];
  readonly addressed?: (words: string) => string;
}

/** All that one person has in a race: a board, two slots for props, and a line of news. */
export class RacerSeat implements Seat {
  readonly keys: readonly string[];
  readonly news: NewsFeed;
  readonly board: RacerBoard;
  private readonly play: LinkPlay;

  constructor(
    private readonly host: RacingScreen,
    private readonly options: SeatOptions,
  ) {
    this.keys = options.keys ?? PROP_KEYS[0];
    this.play = new LinkPlay(host, {
      side: () => sideOf(host.match, this.player),
      notify: (words) => this.news.notify(words),
    });
    this.board = new RacerBoard(host, this.play, () => this.racer);
    this.news = new NewsFeed(
      host,
      (before, after) => [
        ...(options.newsOf?.(before, after) ?? []),
        ...propNews(before, after, { ...options, player: this.player }),
      ],
      options.addressed,
    );
  }

  get player(): number {
    return this.options.player();
  }

  get aim(): number | undefined {
    return this.options.aim?.();
  }

  get match(): RacingMatch {
    return this.host.match;
  }

  get controller(): LinkController {
    return this.play.controller;
  }

  /** The meter stands where the next prop will come. Nothing, in a race without props. */
  renderProp(slot: Slot): TemplateResult | undefined {
    const { hasProps, props } = this.racer;
    if (!hasProps) return undefined;
    return html`<prop-button
      .seat=${this}
      .index=${slot}
      .prop=${props[slot]}
      .meter=${props.indexOf(undefined) === slot ? readMeter(this.racer) : undefined}
      @notice=${({ detail }: AppEvent<'notice'>) => this.news.notify(detail)}
    ></prop-button>`;
  }

  private get racer(): Racer {
    return itemAt(this.match.state, this.player);
  }
}

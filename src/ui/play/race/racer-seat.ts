import { type ReactiveElement, type TemplateResult, html } from 'lit';
import { itemAt } from '../../../core/lists';
import type { LinkController } from '../../../games/link/play/controller';
import type { Slot } from '../../../games/link/race/props';
import type { Racer } from '../../../games/link/race/racer';
import { type RacingMatch, sideOf } from '../../../games/link/race/side';
import type { Racers } from '../../../games/link/race/standings';
import type { Pictures } from '../../kit/look/pictures';
import type { AppEvent } from '../../kit/events';
import { LinkPlay } from '../link/link-play';
import { NewsFeed } from './news-feed';
import './prop-button';
import type { Seat } from './prop-button';
import { type Listener, type News, propNews } from './race-news';
import { RacerBoard } from './racer-board';

interface RacingScreen extends ReactiveElement {
  readonly match: RacingMatch;
  readonly pictures: Pictures;
}

interface SeatOptions extends Listener {
  /** News besides that of the props. */
  newsOf?(before: Racers, after: Racers): readonly News[];
  readonly addressed?: (words: string) => string;
}

/** All that one person has in a race: a board, two slots for props, and a line of news. */
export class RacerSeat implements Seat {
  readonly player: number;
  readonly news: NewsFeed;
  readonly board: RacerBoard;
  private readonly play: LinkPlay;

  constructor(
    private readonly host: RacingScreen,
    options: SeatOptions,
  ) {
    this.player = options.player;
    this.play = new LinkPlay(host, {
      side: () => sideOf(host.match, options.player),
      notify: (words) => this.news.notify(words),
    });
    this.board = new RacerBoard(host, this.play, () => this.racer);
    this.news = new NewsFeed(
      host,
      (before, after) => [
        ...(options.newsOf?.(before, after) ?? []),
        ...propNews(before, after, options),
      ],
      options.addressed,
    );
  }

  get match(): RacingMatch {
    return this.host.match;
  }

  get controller(): LinkController {
    return this.play.controller;
  }

  /** Nothing, in a race without props. */
  renderProp(slot: Slot): TemplateResult | undefined {
    const { hasProps, props } = this.racer;
    if (!hasProps) return undefined;
    return html`<prop-button
      .seat=${this}
      .index=${slot}
      .prop=${props[slot]}
      @notice=${({ detail }: AppEvent<'notice'>) => this.news.notify(detail)}
    ></prop-button>`;
  }

  private get racer(): Racer {
    return itemAt(this.match.state, this.player);
  }
}

import { type ReactiveController, type ReactiveElement, html } from 'lit';
import type { RacingMatch } from '../../../games/link/race/side';
import type { Racers } from '../../../games/link/race/standings';
import { announce, announcements } from '../../kit/words/announcer';
import { ServicesConsumer } from '../../kit/services';
import { giveFeedback } from '../../kit/device/feedback';
import { paragraph } from '../../kit/words/format';
import { afterNextFrame } from '../../kit/frames';
import { emoji } from '../../kit/icon';
import { Subscription } from '../../kit/subscription';
import { type News, RANKS } from './race-news';

/** In play time, so that a pause takes no warning away. */
const SHOWN_MS = 3000;
/** A line stands for this long before a lesser one may replace it. */
const READING_MS = 1500;

const withoutComing = (racers: Racers): Racers =>
  racers.map((racer) => ({
    ...racer,
    attacks: racer.attacks.filter(({ fate }) => fate !== 'coming'),
  }));

/** One player's line of news in a race. It shows, sounds and speaks what has just happened. */
export class NewsFeed implements ReactiveController {
  private shown: (News & { readonly since: number }) | undefined;
  private known: Racers = [];
  private toSay: string[] = [];
  private saidJustNow = '';
  private readonly services: ServicesConsumer;

  constructor(
    private readonly host: ReactiveElement & { readonly match: RacingMatch },
    private readonly newsOf: (before: Racers, after: Racers) => readonly News[],
    /** Says whose news it is, where two people listen. */
    private readonly addressed = (words: string): string => words,
  ) {
    this.services = new ServicesConsumer(host);
    new Subscription(host, () => host.match.changed, this.follow);
    new Subscription(host, () => host.match.ticked, this.dropOld);
    new Subscription(host, () => announcements, this.hear);
    host.addController(this);
  }

  hostConnected(): void {
    this.known = withoutComing(this.host.match.state);
  }

  /** The line is about an attack on this player. */
  get isUrgent(): boolean {
    return this.shown?.rank === RANKS.attack;
  }

  /** The line, if there is one. */
  render(): unknown {
    const { shown } = this;
    if (!shown) return undefined;
    return html`<span class="news ${this.isUrgent ? 'urgent' : ''}"
      >${shown.picture && emoji(shown.picture)}${shown.words}</span
    >`;
  }

  /** For a notice of the board or of the props, which has been spoken already. It yields to news. */
  notify(words: string | undefined): void {
    if (words) this.show({ words, rank: RANKS.notice });
  }

  private readonly follow = (): void => {
    const { state, isPaused } = this.host.match;
    const { known } = this;
    // What is still coming when a pause ends is news again.
    this.known = isPaused ? withoutComing(state) : state;
    if (state === known || isPaused) return;
    for (const news of this.newsOf(known, state)) {
      afterNextFrame(() => this.show(news));
      if (news.feedback) giveFeedback(this.services.store, news.feedback);
      const { words, spoken = words } = news;
      if (spoken && this.toSay.push(spoken) === 1) queueMicrotask(() => this.speak());
    }
  };

  private show(news: News): void {
    const { shown } = this;
    const since = this.host.match.elapsed;
    if (shown && shown.rank > news.rank && since < shown.since + READING_MS) return;
    this.shown = { ...news, since };
    this.host.requestUpdate();
  }

  private readonly dropOld = (): void => {
    if (!this.shown || this.host.match.elapsed < this.shown.since + SHOWN_MS) return;
    this.shown = undefined;
    this.host.requestUpdate();
  };

  private readonly hear = (text: string): void => {
    this.saidJustNow = text;
    queueMicrotask(() => (this.saidJustNow = ''));
  };

  /** The board speaks of the same move, and the live region keeps only its last words. */
  private speak(): void {
    announce(paragraph(this.saidJustNow, this.addressed(paragraph(...this.toSay.splice(0)))));
  }
}

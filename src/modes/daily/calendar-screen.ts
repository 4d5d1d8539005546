import { msg, str } from '@lit/localize';
import fireUrl from 'emoji:fire';
import trophyUrl from 'emoji:trophy';
import checkIcon from 'icon:check';
import previousIcon from 'icon:chevron-left';
import nextIcon from 'icon:chevron-right';
import flameIcon from 'icon:flame';
import heartIcon from 'icon:heart';
import pauseIcon from 'icon:pause';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { addDays, isDate, weekdayOf } from '../../core/dates';
import { range } from '../../core/lists';
import { localDate } from '../../store/today';
import { watchServices } from '../../ui/kit/services';
import { DateWatcher } from '../../ui/kit/device/date-watcher';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import { formatDate } from '../../ui/kit/words/format';
import { emoji, icon } from '../../ui/kit/icon';
import { plural } from '../../ui/kit/words/word-forms';
import type { Action } from '../../ui/kit/parts/action';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { renderRule } from '../../ui/play/link/rule-names';
import { viewInPlay } from '../../ui/play/board-room';
import { NewGame } from '../../ui/play/new-game';
import calendarCss from './calendar-screen.css?inline';
import { characterName } from './character-names';
import './day-sheet';
import { streakWarning } from './day-words';
import { MEDAL_LOOKS } from './medal-looks';
import { hasTrophy, medalOf, trophyCount } from './medals';
import { datesOfMonth } from './months';
import { dailyMode } from './rules';
import { PLAIN_SIZE, plainRule } from './rules/week';
import { type Streak, currentStreak, longestStreak, markOf } from './streak';
import { forgivenessNews, forgivenessRule } from './streak-words';
import { firstWeekday, weekdayNames } from './weekdays';

const MARKS = {
  open: nothing,
  'on-time': icon(flameIcon),
  late: icon(checkIcon),
  unfinished: icon(pauseIcon),
  forgiven: icon(heartIcon),
};

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/** The streak, and a month of daily boards to play. */
@customElement('calendar-screen')
export class CalendarScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, calendarCss);

  /** The cleared day whose result is open. */
  @property() date = '';

  /** The first day of the month that the player has turned to. */
  @state() private turnedTo: string | undefined;
  private readonly services = watchServices(this);
  private readonly newGame = new NewGame(
    this,
    this.services,
    () => dailyMode(this.services.thinker),
    (saved) => streakWarning(saved, this.services.store.records),
  );
  private readonly box = new ElementSize(this);

  constructor() {
    super();
    new DateWatcher(this, this.services, () => {
      this.turnedTo = undefined;
      this.requestUpdate();
    });
  }

  protected override render(): TemplateResult {
    return html`
      <page-frame heading=${msg('Daily')} .action=${this.todayAction()}>
        ${this.renderCards()}
      </page-frame>
      ${this.newGame.renderSheet?.() ?? this.renderDayResult()}
    `;
  }

  private get first(): string {
    return this.turnedTo ?? firstOfMonth(localDate());
  }

  private isCleared(date: string): boolean {
    return isDate(date) && markOf(this.services.store.records, date) !== 'open';
  }

  private todayAction(): Action {
    if (!this.isCleared(localDate())) return this.newGame.action(msg('Start today’s board'));
    return {
      label: msg('See today’s result'),
      kind: 'primary',
      run: () => (this.date = localDate()),
    };
  }

  private renderDayResult(): unknown {
    const { date } = this;
    if (!this.isCleared(date)) return nothing;
    return html`<day-sheet
      date=${date}
      @again=${() => this.newGame.start(date)}
      @done=${() => (this.date = '')}
    ></day-sheet>`;
  }

  private renderCards(): TemplateResult {
    const today = localDate();
    const { first } = this;
    const { records } = this.services.store;
    const streak = currentStreak(records);
    const month = first.slice(0, 7);
    const blanks = (weekdayOf(first) - firstWeekday() + 7) % 7;
    const week = range(7).map((day) => addDays(first, day - blanks));
    const following = firstOfMonth(addDays(first, 31));
    return html`
      ${this.renderStreak(streak)}
      <section class="card calendar">
        <div class="month">
          ${this.renderTurn(msg('Previous month'), previousIcon, firstOfMonth(addDays(first, -1)))}
          <h2 aria-live="polite">${formatDate(first, { year: 'numeric', month: 'long' })}</h2>
          ${this.renderTurn(msg('Next month'), nextIcon, following <= today ? following : first)}
        </div>
        ${hasTrophy(records, month) ? html`<p class="trophy">${emoji(trophyUrl)} ${msg('Trophy: every day cleared')}</p>` : nothing}
        <div class="days">
          ${weekdayNames(week).map((name) => html`<small class="soft" aria-hidden="true">${name}</small>`)}
          ${range(blanks).map(() => html`<span></span>`)}
          ${datesOfMonth(month).map((date) => this.renderDay(date, today, streak.forgiven.includes(date)))}
        </div>
        <p class="legend" aria-hidden="true">
          <span><i class="on-time">${MARKS['on-time']}</i>${msg('On the day')}</span>
          <span><i class="late">${MARKS.late}</i>${msg('Later')}</span>
          <span><i class="forgiven">${MARKS.forgiven}</i>${msg('Forgiven')}</span>
        </p>
        <p class="soft">
          ${msg('Past days can be played, but only a board begun on its own day counts for the streak.')}
        </p>
      </section>
    `;
  }

  private renderStreak(current: Streak): TemplateResult {
    const { records } = this.services.store;
    const streak = current.length;
    const longest = longestStreak(records);
    const trophies = trophyCount(records);
    const today = localDate();
    const { isTurned } = viewInPlay(PLAIN_SIZE, this.box);
    const board =
      characterName(today) ?? html`${msg('Today:')} ${renderRule(plainRule(today), isTurned)}`;
    const noStreak = longest > 0 ? msg('Start a new streak') : msg('No streak yet');
    const bests = [
      longest > 0 && msg(str`Longest streak: ${longest}`),
      trophies > 0 && msg(str`Trophies: ${trophies}`),
    ];
    return html`
      <section class="card streak ${streak ? '' : 'unlit'}">
        ${emoji(fireUrl)}
        <div>
          <h2>${streak ? plural(streak, msg(str`${streak}-{day} streak`)) : noStreak}</h2>
          <p class="soft">${board}</p>
          ${bests.filter(Boolean).map((line) => html`<p class="soft">${line}</p>`)}
        </div>
        <p class="forgiveness">
          <i class="forgiven">${MARKS.forgiven}</i
          >${forgivenessNews(current, today) ?? forgivenessRule()}
        </p>
      </section>
    `;
  }

  private renderTurn(label: string, markup: string, first: string): TemplateResult {
    return html`
      <button
        class="button"
        aria-label=${label}
        aria-disabled=${first === this.first ? 'true' : 'false'}
        @click=${() => (this.turnedTo = first)}
      >
        ${icon(markup)}
      </button>
    `;
  }

  private renderDay(date: string, today: string, isForgiven: boolean): TemplateResult {
    const number = Number(date.slice(8));
    if (date > today) return html`<span class="day soft">${number}</span>`;
    const { records, savedGames } = this.services.store;
    const isBegun = savedGames.bookmarks.some(
      (game) => game.mode === 'daily' && game.date === date && !game.isUntouched,
    );
    const mark = markOf(records, date);
    const result = mark === 'open' && isBegun ? 'unfinished' : mark;
    const name = formatDate(date, { month: 'long', day: 'numeric' });
    const labels = {
      open: name,
      unfinished: msg(str`${name}, unfinished`),
      'on-time': msg(str`${name}, done on the day`),
      late: msg(str`${name}, done later`),
    };
    const label = labels[result];
    const earned = medalOf(records, date);
    const medal = earned && MEDAL_LOOKS[earned];
    return html`
      <button
        class="day ${result} ${isForgiven ? 'forgiven' : ''}"
        aria-label=${isForgiven ? msg(str`${label}, forgiven`) : label}
        title=${ifDefined(medal?.name())}
        aria-current=${ifDefined(date === today ? 'date' : undefined)}
        @click=${() => (mark === 'open' ? this.newGame.start(date) : (this.date = date))}
      >
        ${number}<span class="marks"
          >${MARKS[isForgiven ? 'forgiven' : result]}${medal && html`<span class="medal">${emoji(medal.url)}</span>`}</span
        >
      </button>
    `;
  }
}

import { msg, str } from '@lit/localize';
import eyesUrl from 'drawing:eyes';
import listIcon from 'icon:history';
import practiceIcon from 'icon:target';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { addDays, mondayOf } from '../../core/dates';
import { range } from '../../core/lists';
import {
  LEAST_FOR_A_FIGURE,
  type Look,
  RECENT_LOOKS,
  figureFor,
  weaknessIn,
} from '../../games/link/review/eye';
import { SIGHTS, type Sight } from '../../games/link/review/sights';
import type { Tapes } from '../../store/formats/tapes';
import { tapesOf } from '../../store/tapes';
import { localDate } from '../../store/today';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { emoji } from '../../ui/kit/icon';
import { goTo } from '../../ui/kit/navigation';
import '../../ui/kit/parts/action-row';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import { ServicesConsumer } from '../../ui/kit/services';
import { styled } from '../../ui/kit/styled';
import { formatNumber, formatShortDate, formatShortTime } from '../../ui/kit/words/format';
import { REVIEW_ADDRESS } from '../../ui/play/link/played-board';
import { sightName } from '../../ui/play/link/sight-names';
import { practiceAction } from './ways-on';
import eyeCss from './your-eye.css?inline';

const WEEKS = 6;

interface Row {
  readonly sight: Sight;
  readonly ms: number | undefined;
  readonly pairs: number;
  /** Oldest first. */
  readonly weeks: readonly (number | undefined)[];
}

const timeInWords = (ms: number | undefined): string =>
  ms === undefined ? '–' : formatShortTime(ms);

/** How long the player takes for each kind of pair, lately and week by week. */
@customElement('your-eye')
export class YourEye extends AppElement {
  static override styles = stylesFrom(cardsCss, eyeCss);

  @state() private kept: Tapes | undefined;
  private readonly services = new ServicesConsumer(this);

  protected override firstUpdated(): void {
    void tapesOf(this.services.store).then(({ value }) => (this.kept = value));
  }

  protected override render(): TemplateResult | undefined {
    const { looks = [], tapes = [] } = this.kept ?? {};
    this.hidden = tapes.length === 0;
    if (this.hidden) return undefined;
    const recent = looks.slice(0, RECENT_LOOKS);
    const mondays = range(WEEKS).map((week) =>
      addDays(mondayOf(localDate()), 7 * (week + 1 - WEEKS)),
    );
    const weekOf = looks.map(({ endedAt }) => mondayOf(localDate(new Date(endedAt))));
    const byWeek = mondays.map((monday): Look[] => looks.filter((_, at) => weekOf[at] === monday));
    const rows = SIGHTS.map((sight): Row => {
      const { ms, pairs } = figureFor(recent, sight);
      return { sight, ms, pairs, weeks: byWeek.map((week) => figureFor(week, sight).ms) };
    });
    const weakness = weaknessIn(recent);
    const hasFigures = rows.some(({ ms }) => ms !== undefined);
    const review = { label: msg('Review'), icon: listIcon, run: () => goTo(REVIEW_ADDRESS) };
    return html`
      <section class="card">
        <h2>${emoji(eyesUrl)} ${msg('Your eye')}</h2>
        <p class="soft">${msg('Your usual time for a pair, when only one kind was open.')}</p>
        ${hasFigures ? [renderChart(rows, weakness?.sight), renderTable(rows, mondays)] : nothing}
        ${weakness && html`<p><b>${weaknessInWords(weakness)}</b></p>`}
        ${rows.every(({ ms }) => ms !== undefined) ? nothing : html`<small class="soft">${msg(str`A kind shows its time once you have played ${LEAST_FOR_A_FIGURE} such pairs.`)}</small>`}
        <action-row .actions=${[review, { ...practiceAction(), icon: practiceIcon }]}></action-row>
      </section>
    `;
  }
}

function weaknessInWords({ sight, times }: { sight: Sight; times: number }): string {
  const factor = formatNumber(Math.round(10 * times) / 10);
  return msg(str`Your slowest kind: ${sightName(sight)}. It takes you ${factor}× your usual time.`);
}

function renderChart(rows: readonly Row[], weakest: Sight | undefined): TemplateResult {
  const longest = Math.max(1, ...rows.map(({ ms = 0 }) => ms));
  const row = ({ sight, ms, weeks }: Row): TemplateResult => {
    const tallest = Math.max(1, ...weeks.map((each = 0) => each));
    return html`
      <div class="kind ${sight === weakest ? 'weakest' : ''}">
        <span>${sightName(sight)}</span> <b>${timeInWords(ms)}</b>
        <span class="weeks"
          >${weeks.map((each) => html`<i class=${each === undefined ? 'none' : ''} ${styled(`height: ${(100 * (each ?? 0)) / tallest}%`)}></i>`)}</span
        >
        <span class="track"><i ${styled(`width: ${(100 * (ms ?? 0)) / longest}%`)}></i></span>
      </div>
    `;
  };
  return html`
    <div class="chart" aria-hidden="true">
      <small class="soft">${msg('Week by week')}</small> ${rows.map(row)}
    </div>
  `;
}

function renderTable(rows: readonly Row[], mondays: readonly string[]): TemplateResult {
  const heads = [
    msg('Recent games'),
    msg('Pairs'),
    ...mondays.map((monday) => msg(str`Week of ${formatShortDate(monday)}`)),
  ];
  const row = ({ sight, ms, pairs, weeks }: Row): TemplateResult => html`
    <tr>
      <th scope="row">${sightName(sight)}</th>
      ${[timeInWords(ms), formatNumber(pairs), ...weeks.map(timeInWords)].map((text) => html`<td>${text}</td>`)}
    </tr>
  `;
  return html`
    <div class="spoken">
      <table aria-label=${msg('Your eye')}>
        <tr>
          <td></td>
          ${heads.map((head) => html`<th scope="col">${head}</th>`)}
        </tr>
        ${rows.map(row)}
      </table>
    </div>
  `;
}

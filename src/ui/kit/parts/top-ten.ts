import { msg } from '@lit/localize';
import goldUrl from 'emoji:1st-place-medal';
import silverUrl from 'emoji:2nd-place-medal';
import bronzeUrl from 'emoji:3rd-place-medal';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RankedGame } from '../../../store/formats/records';
import { AppElement, stylesFrom } from '../element';
import { formatNumber, formatTimeTaken } from '../words/format';
import { emoji } from '../icon';
import { locale } from '../words/locale';
import topCss from './top-ten.css?inline';

const MEDALS = [goldUrl, silverUrl, bronzeUrl];

export type Column = readonly [heading: string, cell: (game: RankedGame) => unknown];

export const scoreColumn = (): Column => [msg('Score'), ({ score = 0 }) => formatNumber(score)];

/** Games that score are listed by score, and the others by time. */
function columnsFor(games: readonly RankedGame[]): Column[] {
  const date: Column = [
    msg('Date'),
    ({ endedAt }) => new Date(endedAt).toLocaleDateString(locale(), { dateStyle: 'medium' }),
  ];
  if (games.every(({ score }) => score === undefined)) {
    return [[msg('Time'), ({ timeMs }) => formatTimeTaken(timeMs)], date];
  }
  return [
    scoreColumn(),
    [msg('Level'), ({ level = 1 }) => String(level)],
    [msg('Combo'), ({ combo = 0 }) => `×${combo}`],
    date,
  ];
}

/** For a set-up screen that has the styles of cards. */
export function topTenCard(
  title: string,
  games: readonly RankedGame[] | undefined,
  columns?: readonly Column[],
): TemplateResult {
  const empty = html`<p class="soft">
    ${msg('Your best games with these options will appear here.')}
  </p>`;
  return html`
    <section class="card">
      <h2>${title}</h2>
      ${games ? html`<top-ten label=${title} .games=${games} .columns=${columns}></top-ten>` : empty}
    </section>
  `;
}

/** A category's best games, as a table. */
@customElement('top-ten')
export class TopTen extends AppElement {
  static override styles = stylesFrom(topCss);

  @property({ attribute: false }) games: readonly RankedGame[] = [];
  /** For a mode that has its own. */
  @property({ attribute: false }) columns: readonly Column[] | undefined;
  @property() label = '';

  protected override render(): TemplateResult {
    const columns = this.columns ?? columnsFor(this.games);
    const row = (game: RankedGame, index: number): TemplateResult => html`
      <tr>
        <th scope="row">${renderPlace(index)}</th>
        ${columns.map(([, cell]) => html`<td>${cell(game)}</td>`)}
      </tr>
    `;
    return html`
      <table aria-label=${this.label}>
        <thead class="soft">
          <tr>
            <th scope="col"><span class="spoken">${msg('Place')}</span></th>
            ${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${this.games.map(row)}
        </tbody>
      </table>
    `;
  }
}

function renderPlace(index: number): unknown {
  const medal = MEDALS[index];
  return medal ? html`${emoji(medal)}<span class="spoken">${index + 1}</span>` : index + 1;
}

import { msg, str } from '@lit/localize';
import trophyUrl from 'emoji:trophy';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LEVEL_COUNT } from '../../games/link/journey/chapters';
import { type Records, type Result, type Tally, isWithin, tallyOf } from '../../store/records';
import { localDate, streakOf } from '../../store/streak';
import { formatNumber, formatTimeTaken } from '../base/format';
import { emoji } from '../base/icon';
import { store } from '../base/store';
import { styled } from '../base/styled';
import { CATALOG, type CatalogEntry, levelsCleared } from '../catalog';
import { optionName } from '../parts/option-names';
import { Page, pageStyles } from '../parts/page';
import recordsCss from './records-screen.css?inline';

const CHARTED_RESULTS = 14;
/** Parts of a category that stand for "no such option", and are not worth a word. */
const UNSPOKEN = ['none', 'edges'];

/** Bests, stars, the streak and recent results, for every game. */
@customElement('records-screen')
export class RecordsScreen extends Page {
  static override styles = pageStyles(recordsCss);

  protected heading(): string {
    return msg('Records');
  }

  protected content(): TemplateResult {
    const { records } = store;
    const played = CATALOG.filter(({ id }) => tallyOf(records, id).played > 0);
    const games = played.reduce((sum, { id }) => sum + tallyOf(records, id).played, 0);
    const total = (label: string, value: number): TemplateResult =>
      html`<div>
        <dt class="soft">${label}</dt>
        <dd>${formatNumber(value)}</dd>
      </div>`;
    const invitation = html`
      <section class="card centred">
        ${emoji(trophyUrl)}
        <p>${msg('Finish a game, and your bests will appear here.')}</p>
      </section>
    `;
    return html`
      <dl class="card totals">
        ${total(msg('Games'), games)} ${total(msg('Stars'), tallyOf(records, 'journey').stars ?? 0)}
        ${total(msg('Streak'), streakOf(records, localDate()))}
      </dl>
      ${played.length === 0 ? invitation : played.map((entry) => renderMode(entry, records))}
    `;
  }
}

function renderMode(entry: CatalogEntry, records: Records): TemplateResult {
  const recent = records.recent.filter(({ category }) => isWithin(category, entry.id));
  return html`
    <section class="card">
      <h2>${emoji(entry.emblem)} ${entry.name()}</h2>
      <ul class="tallies">
        ${talliesOf(entry.id, records).map(renderTally)}
      </ul>
      ${renderChart(recent.slice(-CHARTED_RESULTS))}
    </section>
  `;
}

/** A line for each way that a mode was played; the Journey's levels share one. */
function talliesOf(mode: string, records: Records): [name: string, tally: Tally][] {
  if (mode === 'journey') {
    const name = msg(str`${levelsCleared(records)} of ${LEVEL_COUNT} levels`);
    return [[name, { ...tallyOf(records, mode), bestTimeMs: undefined }]];
  }
  return Object.entries(records.tallies)
    .filter(([category]) => isWithin(category, mode))
    .map(([category, tally]) => {
      const options = category
        .split('/')
        .slice(1)
        .filter((part) => !UNSPOKEN.includes(part));
      const name = options.map(optionName).join(' · ');
      return [mode === 'classic' ? msg(str`Timer: ${name}`) : name, tally];
    });
}

function renderTally([name, { played, won, bestScore, bestTimeMs }]: [
  string,
  Tally,
]): TemplateResult {
  const counts = won > 0 ? msg(str`Played ${played} · won ${won}`) : msg(str`Played ${played}`);
  return html`
    <li>
      <span>${name} <small class="soft">${counts}</small></span>
      <span class="bests">
        ${bestScore === undefined ? nothing : msg(str`Best ${formatNumber(bestScore)}`)}
        ${bestTimeMs === undefined ? nothing : html`<small class="soft">${msg(str`Fastest ${formatTimeTaken(bestTimeMs)}`)}</small>`}
      </span>
    </li>
  `;
}

/** Scores where the mode has them, and else times. A game that was not won is a hollow bar. */
function renderChart(results: readonly Result[]): unknown {
  if (results.length === 0) return nothing;
  const isScored = results.some(({ score }) => score !== undefined);
  const valueOf = (result: Result): number => (isScored ? (result.score ?? 0) : result.timeMs);
  const highest = Math.max(1, ...results.map(valueOf));
  const title = isScored ? msg('Recent scores') : msg('Recent times');
  const spoken = results.map(valueOf).map(isScored ? formatNumber : formatTimeTaken);
  const bar = (result: Result): TemplateResult =>
    html`<i
      class=${result.won ? 'won' : ''}
      ${styled(`height: ${(valueOf(result) / highest) * 100}%`)}
    ></i>`;
  return html`
    <figure>
      <div class="chart" role="img" aria-label=${spoken.join('; ')}>${results.map(bar)}</div>
      <figcaption class="soft">${title}</figcaption>
    </figure>
  `;
}

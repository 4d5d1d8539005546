import { msg, str } from '@lit/localize';
import fireUrl from 'emoji:fire';
import starUrl from 'emoji:star';
import trophyUrl from 'emoji:trophy';
import dieUrl from 'emoji:game-die';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LEVEL_COUNT } from '../../modes/journey/rules/chapters';
import { type Records, type Tally, isWithin, tallyOf } from '../../store/records';
import { streakOf } from '../../modes/daily/streak';
import { localDate } from '../../store/today';
import { formatNumber, formatTimeTaken } from '../base/format';
import { emoji } from '../base/icon';
import { store } from '../base/store';
import { CATALOG, type CatalogEntry, levelsCleared } from '../catalog';
import { optionName } from '../parts/option-names';
import { Page, pageStyles } from '../parts/page';
import { statList } from '../parts/stat-list';
import statsCss from '../parts/stat-list.css?inline';
import { recordsChart } from './records-chart';
import chartCss from './records-chart.css?inline';
import recordsCss from './records-screen.css?inline';

/** One way that a mode was played, and how that went. */
interface Line extends Tally {
  readonly name: string;
}

/** Parts of a category that stand for "no such option", and are not worth a word. */
const UNSPOKEN = ['none', 'edges'];

/** Bests, stars, the streak and recent results, for every game. */
@customElement('records-screen')
export class RecordsScreen extends Page {
  static override styles = pageStyles(statsCss, chartCss, recordsCss);

  protected heading(): string {
    return msg('Records');
  }

  protected content(): TemplateResult {
    const { records } = store;
    const played = CATALOG.filter(({ id }) => tallyOf(records, id).played > 0);
    const games = played.reduce((sum, { id }) => sum + tallyOf(records, id).played, 0);
    const total = (emblem: string, label: string, value: number): TemplateResult => html`
      <div class="card centred">
        ${emoji(emblem)} ${statList([{ label, value: formatNumber(value) }])}
      </div>
    `;
    const invitation = html`
      <section class="card centred">
        ${emoji(trophyUrl)}
        <p>${msg('Finish a game, and your bests will appear here.')}</p>
      </section>
    `;
    return html`
      <div class="totals">
        ${total(dieUrl, msg('Games'), games)}
        ${total(starUrl, msg('Stars'), tallyOf(records, 'journey').stars ?? 0)}
        ${total(fireUrl, msg('Streak'), streakOf(records, localDate()))}
      </div>
      ${played.length === 0 ? invitation : played.map((entry) => renderMode(entry, records))}
    `;
  }
}

function renderMode(entry: CatalogEntry, records: Records): TemplateResult {
  const recent = records.recent.filter(({ category }) => isWithin(category, entry.id));
  return html`
    <section class="card">
      <h2>${emoji(entry.emblem)} ${entry.name()}</h2>
      ${linesOf(entry.id, records).map(renderLine)} ${recordsChart(recent)}
    </section>
  `;
}

/** The Journey's levels share one line. In a Duel somebody always wins, so wins go unsaid. */
function linesOf(mode: string, records: Records): Line[] {
  const whole = tallyOf(records, mode);
  if (mode === 'duel') return [{ ...whole, name: '', won: 0 }];
  if (mode === 'journey') {
    const name = msg(str`${levelsCleared(records)} of ${LEVEL_COUNT} levels`);
    return [{ ...whole, name, bestTimeMs: undefined }];
  }
  return Object.entries(records.tallies)
    .filter(([category]) => isWithin(category, mode))
    .map(([category, tally]) => {
      const [, ...options] = category.split('/').filter((part) => !UNSPOKEN.includes(part));
      const name = options.map(optionName).join(' · ');
      return { ...tally, name: mode === 'classic' ? msg(str`Timer: ${name}`) : name };
    });
}

function renderLine({ name, played, won, bestScore, bestTimeMs }: Line): TemplateResult {
  const stats = [{ label: msg('Played'), value: formatNumber(played) }];
  if (won > 0) stats.push({ label: msg('Won'), value: formatNumber(won) });
  if (bestScore !== undefined) stats.push({ label: msg('Best'), value: formatNumber(bestScore) });
  if (bestTimeMs !== undefined)
    stats.push({ label: msg('Fastest'), value: formatTimeTaken(bestTimeMs) });
  return html`<div class="tally">
    ${name ? html`<h3>${name}</h3>` : nothing} ${statList(stats)}
  </div>`;
}

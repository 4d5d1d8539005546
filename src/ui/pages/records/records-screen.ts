import { msg } from '@lit/localize';
import dieUrl from 'emoji:game-die';
import trophyUrl from 'emoji:trophy';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Records } from '../../../store/formats/records';
import { tallyOf } from '../../../store/totals';
import { watchServices } from '../../kit/services';
import { DateWatcher } from '../../kit/device/date-watcher';
import { AppElement, stylesFrom } from '../../kit/element';
import { formatNumber, formatTimeTaken } from '../../kit/words/format';
import { emoji } from '../../kit/icon';
import cardsCss from '../../kit/parts/cards.css?inline';
import { optionName } from '../../kit/words/option-names';
import '../../kit/parts/page-frame';
import '../../kit/parts/stat-list';
import '../../kit/parts/top-ten';
import type { Stat } from '../../kit/parts/stat-list';
import type { RecordLine } from '../mode-guide';
import { type ModeWithRecords, linesByCategory } from './mode-records';
import './records-chart';
import recordsCss from './records-screen.css?inline';

/** Bests and recent results, for every game. */
@customElement('records-screen')
export class RecordsScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, recordsCss);

  @property({ attribute: false }) modes: readonly ModeWithRecords[] = [];

  private readonly services = watchServices(this);

  constructor() {
    super();
    new DateWatcher(this, this.services);
  }

  protected override render(): TemplateResult {
    const { records } = this.services.store;
    const gamesIn = ({ entry }: ModeWithRecords): number => tallyOf(records, entry.id).played;
    const played = this.modes.filter((mode) => gamesIn(mode) > 0);
    const games = played.reduce((sum, mode) => sum + gamesIn(mode), 0);
    const headlines = [
      { emblem: dieUrl, label: msg('Games'), value: formatNumber(games) },
      ...this.modes.flatMap((mode) => mode.headline?.(records) ?? []),
    ];
    const invitation = html`
      <section class="card centred across">
        ${emoji(trophyUrl)}
        <p>${msg('Finish a game, and your bests will appear here.')}</p>
      </section>
    `;
    return html`
      <page-frame columns heading=${msg('Records')}>
        <div class="totals across">${headlines.map(renderHeadline)}</div>
        ${this.modes.map((mode) => mode.card?.(this.services.store))}
        ${played.length === 0 ? invitation : played.map((mode) => renderMode(mode, records))}
      </page-frame>
    `;
  }
}

function renderHeadline(headline: Stat & { emblem: string }): TemplateResult {
  return html`
    <div class="card centred">
      ${emoji(headline.emblem)} <stat-list .stats=${[headline]}></stat-list>
    </div>
  `;
}

function renderMode(mode: ModeWithRecords, records: Records): TemplateResult {
  const { entry } = mode;
  const lines =
    mode.lines?.(records) ??
    linesByCategory(records, entry.id, (options) => options.map(optionName).join(' · '));
  return html`
    <section class="card">
      <h2>${emoji(entry.emblem)} ${entry.name()}</h2>
      ${lines.map(renderLine)}
      ${mode.stats ? html`<stat-list columns .stats=${mode.stats(records)}></stat-list>` : nothing}
    </section>
  `;
}

function renderLine(line: RecordLine): TemplateResult {
  const { name, played, won, bestScore, bestTimeMs, top } = line;
  const stats = [{ label: msg('Played'), value: formatNumber(played) }];
  if (won > 0) stats.push({ label: msg('Won'), value: formatNumber(won) });
  if (bestScore !== undefined) stats.push({ label: msg('Best'), value: formatNumber(bestScore) });
  if (bestTimeMs !== undefined) {
    stats.push({ label: msg('Fastest'), value: formatTimeTaken(bestTimeMs) });
  }
  return html`
    <div class="tally">
      ${name ? html`<h3>${name}</h3>` : nothing}
      <stat-list columns .stats=${stats}></stat-list>
      <records-chart .line=${line}></records-chart>
      ${top && html`<top-ten label=${msg('Top ten')} .games=${top} .columns=${line.topColumns}></top-ten>`}
    </div>
  `;
}

import { msg, str } from '@lit/localize';
import calendarUrl from 'drawing:spiral-calendar';
import checkIcon from 'icon:check';
import lockIcon from 'icon:lock';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { addDays, mondayOf } from '../../core/dates';
import { RANKS } from '../../games/link/charms/ranks';
import { localDate } from '../../store/today';
import { DateWatcher } from '../../ui/kit/device/date-watcher';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { choiceField } from '../../ui/kit/fields/choice-field';
import { emoji, icon } from '../../ui/kit/icon';
import { actionButton } from '../../ui/kit/parts/action';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { topTenCard } from '../../ui/kit/parts/top-ten';
import { watchServices } from '../../ui/kit/services';
import { formatNumber, formatShortDate, paragraph } from '../../ui/kit/words/format';
import { NewGame } from '../../ui/play/new-game';
import { ranksWon } from './progress';
import { topColumns } from './records';
import { WEEKLY, categoryOf, charmsMode, charmsOptionsIn } from './rules';
import { FEATS } from './rules/feats';
import { rankName, twistOf } from './words/run-words';

@customElement('charms-setup')
export class CharmsSetup extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly newGame = new NewGame(
    this,
    this.services,
    () => charmsMode,
    () => msg('Your score so far still counts.'),
  );

  constructor() {
    super();
    new DateWatcher(this, this.services);
  }

  protected override render(): TemplateResult {
    const { settings, records } = this.services.store;
    const { rank } = charmsOptionsIn(settings.options.charms);
    const title = `${msg('Top ten')} · ${rankName(rank)}`;
    return html`
      <page-frame columns heading=${msg('Charms')} .action=${this.newGame.action()}>
        ${this.renderRanks(rank)} ${this.renderWeek()}
        ${topTenCard(title, records.tops[categoryOf({ rank })], topColumns())}
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }

  private renderRanks(chosen: number): TemplateResult {
    const { store } = this.services;
    const won = ranksWon(store.records);
    const isLocked = (rank: number): boolean => rank > won + 1;
    const mark = (rank: number): unknown =>
      isLocked(rank) ? icon(lockIcon) : rank <= won ? icon(checkIcon) : nothing;
    const twists = chosen === 1 ? [1] : RANKS.slice(1, chosen);
    const field = choiceField({
      label: msg('Rank'),
      values: RANKS,
      chosen,
      hint: won + 1 < RANKS.length ? msg('Each win opens the next rank.') : undefined,
      layout: 'short',
      isLocked,
      describe: (rank) => html`${rank}${mark(rank)}`,
      choose: (rank) => store.rememberOptions('charms', { rank }),
    });
    return html`
      <section class="card">
        ${field}
        <p>${paragraph(...twists.map(twistOf), chosen > 1 && msg('Targets are higher.'))}</p>
      </section>
    `;
  }

  private renderWeek(): TemplateResult {
    const monday = mondayOf(localDate());
    const best = this.services.store.records.feats[FEATS.week(monday)];
    const run = (): void => void this.newGame.start(WEEKLY);
    return html`
      <section class="card">
        <h2>${emoji(calendarUrl)} ${msg('Weekly run')}</h2>
        <p>
          ${paragraph(
            msg(str`The same run for everyone, until ${formatShortDate(addDays(monday, 6))}.`),
            best !== undefined && msg(str`Your best this week is ${formatNumber(best)}.`),
          )}
        </p>
        ${actionButton({ label: msg('Start the weekly run'), run })}
      </section>
    `;
  }
}

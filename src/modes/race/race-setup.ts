import { msg, str } from '@lit/localize';
import lockIcon from 'icon:lock';
import trophyIcon from 'icon:trophy';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { range } from '../../core/lists';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { formatNumber } from '../../ui/kit/words/format';
import { icon } from '../../ui/kit/icon';
import { styled } from '../../ui/kit/styled';
import { plural } from '../../ui/kit/words/word-forms';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import { choiceField } from '../../ui/kit/fields/choice-field';
import '../../ui/kit/parts/page-frame';
import { pictureList } from '../../ui/kit/parts/picture-list';
import '../../ui/kit/parts/stat-list';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { howToAim, propGuide, propsHint } from '../../ui/play/race/prop-guide';
import { leagueName } from './league-names';
import { renderLeagueProgress } from './league-progress';
import { ladderOf, leagueReached, ratingOf } from './progress';
import { lookOf } from './racer-looks';
import { howRatingMoves, ratingStat } from './rating-words';
import { raceMode } from './rules';
import { LEAGUES, LEAGUE_IDS, type LeagueId, MOST_RIVALS, isOpen } from './rules/leagues';
import { raceOptionsIn } from './rules/options';
import { RATED_LEAGUE, paceAt } from './rules/rating';

const RIVAL_COUNTS = range(MOST_RIVALS).map((index) => index + 1);

const TROPHY_COLOURS: Record<LeagueId, string> = {
  wood: '#d2ab7a',
  bronze: '#e08a4a',
  silver: '#c3ccd3',
  gold: 'var(--badge)',
  jade: 'var(--tile-back)',
  diamond: 'var(--combo-4)',
  master: 'var(--combo-3)',
};

@customElement('race-setup')
export class RaceSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly reached = (): LeagueId => leagueReached(this.services.store.records);
  private readonly options = new ModeOptions(this.services, 'race', (data) =>
    raceOptionsIn(data, this.reached()),
  );
  private readonly newGame = new NewGame(this, this.services, () =>
    raceMode(() => ladderOf(this.services.store.records)),
  );

  protected override render(): TemplateResult {
    const { options } = this;
    const { league, rivals } = options.chosen;
    const looks = { layout: 'short', describe: String } as const;
    return html`
      <page-frame columns heading=${msg('Race')} .action=${this.newGame.action()}>
        <section class="card">
          ${this.renderLeagues(league)} ${renderLeagueProgress(this.services.store.records)}
          ${league === RATED_LEAGUE ? this.renderRating() : nothing}
        </section>
        <section class="card">
          ${options.renderChoice('rivals', msg('Computer rivals'), RIVAL_COUNTS, looks)}
          ${pictureList(LEAGUES[league].rivals.slice(0, rivals).map(lookOf))}
        </section>
        <section class="card beside">
          ${options.renderSwitch('hasProps', msg('Props'), propsHint())} ${propGuide()}
          <p class="soft">${howToAim()}</p>
        </section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }

  private renderRating(): TemplateResult {
    return html`<stat-list .stats=${[ratingStat(this.services.store.records)]}></stat-list>
      <p class="soft">${howRatingMoves()}</p>`;
  }

  private renderLeagues(chosen: LeagueId): TemplateResult {
    const chosenIn = this.reached();
    const isLocked = (league: LeagueId): boolean => !isOpen(league, chosenIn);
    const trophy = (league: LeagueId): TemplateResult =>
      html`<span ${styled(`--fill: ${TROPHY_COLOURS[league]}`)} class="filled"
        >${icon(trophyIcon)}</span
      >`;
    const pace = chosen === RATED_LEAGUE ? paceAt(ratingOf(this.services.store.records)) : 1;
    const seconds = Math.round((LEAGUES[chosen].paceMs * pace) / 100) / 10;
    return choiceField({
      label: msg('League'),
      values: LEAGUE_IDS,
      chosen,
      hint: plural(
        seconds,
        msg(str`To win here, find a pair about every ${formatNumber(seconds)} {second|seconds}.`),
      ),
      layout: 'signs',
      isLocked,
      describe: (league) =>
        html`${isLocked(league) ? icon(lockIcon) : trophy(league)}${leagueName(league)}`,
      choose: (league) => this.services.store.rememberOptions('race', { league, chosenIn }),
    });
  }
}

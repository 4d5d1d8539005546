import { msg, str } from '@lit/localize';
import lockIcon from 'icon:lock';
import trophyIcon from 'icon:trophy';
import { type TemplateResult, html } from 'lit';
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
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { propGuide, propsHint } from '../../ui/play/race/prop-guide';
import { leagueName } from './league-names';
import { renderLeagueProgress } from './league-progress';
import { leagueReached } from './progress';
import { lookOf } from './racer-looks';
import { raceMode } from './rules';
import { LEAGUES, LEAGUE_IDS, type LeagueId, MOST_RIVALS, isOpen } from './rules/leagues';
import { raceOptionsIn } from './rules/options';

const RIVAL_COUNTS = range(MOST_RIVALS).map((index) => index + 1);

const TROPHY_COLOURS: Record<LeagueId, string> = {
  wood: '#d2ab7a',
  bronze: '#e08a4a',
  silver: '#c3ccd3',
  gold: 'var(--badge)',
  jade: 'var(--tile-back)',
  diamond: 'var(--combo-4)',
};

@customElement('race-setup')
export class RaceSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly reached = (): LeagueId => leagueReached(this.services.store.records);
  private readonly options = new ModeOptions(this.services, 'race', (data) =>
    raceOptionsIn(data, this.reached()),
  );
  private readonly newGame = new NewGame(this, this.services, () => raceMode(this.reached));

  protected override render(): TemplateResult {
    const { options } = this;
    const { league, rivals } = options.chosen;
    const looks = { layout: 'short', describe: String } as const;
    return html`
      <page-frame columns heading=${msg('Race')} .action=${this.newGame.action()}>
        <section class="card">
          ${this.renderLeagues(league)} ${renderLeagueProgress(this.services.store.records)}
        </section>
        <section class="card">
          ${options.renderChoice('rivals', msg('Computer rivals'), RIVAL_COUNTS, looks)}
          ${pictureList(LEAGUES[league].rivals.slice(0, rivals).map(lookOf))}
        </section>
        <section class="card beside">
          ${options.renderSwitch('hasProps', msg('Props'), propsHint())} ${propGuide()}
          <p class="soft">
            ${msg('Attacks go to the leader, and the leader’s go to the racer in second place.')}
          </p>
        </section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }

  private renderLeagues(chosen: LeagueId): TemplateResult {
    const chosenIn = this.reached();
    const isLocked = (league: LeagueId): boolean => !isOpen(league, chosenIn);
    const trophy = (league: LeagueId): TemplateResult =>
      html`<span ${styled(`--fill: ${TROPHY_COLOURS[league]}`)} class="filled"
        >${icon(trophyIcon)}</span
      >`;
    const seconds = LEAGUES[chosen].paceMs / 1000;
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

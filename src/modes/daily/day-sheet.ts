import { msg } from '@lit/localize';
import againIcon from 'icon:rotate-ccw';
import shareIcon from 'icon:share-2';
import challengeIcon from 'icon:swords';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LinkPosition } from '../../games/link/play/link-mode';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { paragraph } from '../../ui/kit/words/format';
import { type Action, doneAction } from '../../ui/kit/parts/action';
import { sheet } from '../../ui/kit/parts/sheet';
import '../../ui/kit/parts/stat-list';
import '../../ui/play/link/challenge-sheet';
import { helpInWords } from '../../ui/play/link/link-sheets';
import { scoreStat, timeStat } from '../../ui/play/result-parts';
import dayCss from './day-sheet.css?inline';
import { type DayFigures, dayHeading, shareDaySheet } from './day-words';
import { MEDAL_LOOKS } from './medal-looks';
import { isFirstClear, medalOf } from './medals';
import { dailyMode } from './rules';

/**
 * The result of a cleared day, to look at and to share again.
 *
 * @fires again
 * @fires done
 */
@customElement('day-sheet')
export class DaySheet extends AppElement {
  static override styles = stylesFrom(dayCss);

  @property() date = '';

  @state() private sending: 'text' | 'challenge' | undefined;
  /** A challenge needs the moves, and only the latest daily game still has them. */
  @state() private cleared: LinkPosition | undefined;
  @state() private isGameRead = false;
  private readonly services = watchServices(this);

  override connectedCallback(): void {
    super.connectedCallback();
    void this.services.store.savedGames
      .open(dailyMode(this.services.thinker), '')
      .then(({ game }) => {
        this.isGameRead = true;
        if (game?.position.status !== 'won') return;
        const { setup, elapsed } = game.position.run;
        const { records } = this.services.store;
        // A later attempt is not the one that this sheet shows.
        const isLater = this.figures && !isFirstClear(records, setup.date, game.id, elapsed);
        if (setup.date === this.date && !isLater) this.cleared = game.position;
      });
  }

  protected override render(): unknown {
    // The game decides the buttons, and one that came late would move the others.
    if (!this.isGameRead) return nothing;
    const { date, figures, sending, cleared } = this;
    const back = (): void => (this.sending = undefined);
    if (cleared && sending === 'challenge') {
      return html`<challenge-sheet .position=${cleared} @done=${back}></challenge-sheet>`;
    }
    if (figures && sending) return shareDaySheet(date, figures, this.services.store.records, back);

    const done = (): void => this.send('done');
    const stats = figures && [timeStat(figures.timeMs), scoreStat(figures.score)];
    const help = figures ? helpInWords(figures.helped) : msg('Its time and score were not kept.');
    const medal = MEDAL_LOOKS[medalOf(this.services.store.records, date) ?? 'bronze'];
    return sheet({
      title: dayHeading(date),
      lead: paragraph(msg('Board cleared.'), help),
      body: html`
        <img slot="picture" class="medal" src=${medal.url} alt=${medal.name()} draggable="false" />
        ${stats && html`<stat-list .stats=${stats}></stat-list>`}
      `,
      buttons: [{ row: this.actions() }, doneAction(done)],
      dismiss: done,
    });
  }

  /** A day that version 1 cleared has none, unless its game is still in the slot. */
  private get figures(): DayFigures | undefined {
    const { cleared } = this;
    const fromGame = cleared && { ...cleared.state, timeMs: cleared.run.elapsed };
    return this.services.store.records.days[this.date] ?? fromGame;
  }

  private actions(): Action[] {
    const actions = [
      this.figures && { label: msg('Share'), icon: shareIcon, run: () => (this.sending = 'text') },
      this.cleared && {
        label: msg('Challenge'),
        icon: challengeIcon,
        run: () => (this.sending = 'challenge'),
      },
      { label: msg('Start again'), icon: againIcon, run: () => this.send('again') },
    ];
    return actions.filter((action) => action !== undefined);
  }
}

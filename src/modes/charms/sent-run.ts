import { msg } from '@lit/localize';
import emblem from 'emoji:nazar-amulet';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { asOneLine } from '../../games/link/challenge/find-codes';
import { runCodeAt } from '../../games/link/challenge/other-links';
import { BOARDS, RANKS } from '../../games/link/charms/ranks';
import { readRunCode } from '../../games/link/charms/run-link';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { emoji } from '../../ui/kit/icon';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/message-screen';
import '../../ui/kit/parts/page-frame';
import '../../ui/kit/parts/stat-list';
import { ServicesConsumer } from '../../ui/kit/services';
import { paragraph } from '../../ui/kit/words/format';
import { linkFaultInWords } from '../../ui/kit/words/link-faults';
import { NewGame } from '../../ui/play/new-game';
import { scoreStat } from '../../ui/play/result-parts';
import { charmsMode } from './rules';
import { twistOf } from './words/run-words';

export const cleanRunCode = (arrived: string): string => runCodeAt(asOneLine(arrived));

/** Introduces a run that a friend has sent. Nothing is saved until Start. */
@customElement('sent-run')
export class SentRunPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  @property() code = '';

  private readonly newGame = new NewGame(
    this,
    new ServicesConsumer(this),
    () => charmsMode,
    () => msg('Your score so far still counts.'),
  );

  protected override render(): TemplateResult {
    const { code, newGame } = this;
    const run = readRunCode(code);
    if (typeof run === 'string')
      return html`<message-screen message=${linkFaultInWords(run)}></message-screen>`;
    const stats = [
      scoreStat(run.score),
      { label: msg('Boards'), value: `${run.boardsWon}/${BOARDS}` },
      { label: msg('Rank'), value: String(run.rank) },
    ];
    return html`
      <page-frame heading=${msg('Charms')} .action=${newGame.action(msg('Start'), code)}>
        <section class="card centred">
          ${emoji(emblem)}
          <h2>${msg('A friend’s run')}</h2>
          <stat-list .stats=${stats}></stat-list>
          <p>
            ${msg('You get the same boards, guardians and offers, as far as your charms allow. Can you score more?')}
          </p>
          <p class="soft">${paragraph(...RANKS.slice(1, run.rank).map(twistOf))}</p>
        </section>
      </page-frame>
      ${newGame.renderSheet?.()}
    `;
  }
}

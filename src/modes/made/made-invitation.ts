import { msg } from '@lit/localize';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { ChallengeFault } from '../../games/link/challenge/envelope';
import { asOneLine, readWithAnyDashes } from '../../games/link/challenge/find-codes';
import { type MadeBoard, readMadeBoard } from '../../games/link/made/made-link';
import type { BoardShelf } from '../../store/made-boards';
import '../../ui/board/link-board';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import '../../ui/kit/parts/action-row';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/message-screen';
import '../../ui/kit/parts/page-frame';
import { ServicesConsumer } from '../../ui/kit/services';
import { Subscription } from '../../ui/kit/subscription';
import { linkFaultInWords } from '../../ui/kit/words/link-faults';
import { viewInPlay } from '../../ui/play/board-room';
import { renderRule } from '../../ui/play/link/rule-names';
import { NewGame } from '../../ui/play/new-game';
import { changeAction, keepAction } from './keeping';
import { madeMode } from './rules';

/** Introduces a board that someone has made. Nothing is saved until it is started or kept. */
@customElement('made-invitation')
export class MadeInvitation extends AppElement {
  static override styles = stylesFrom(cardsCss);

  @property({ attribute: false }) shelf!: BoardShelf;
  /** What follows `#/made/` in the link. */
  @property({ attribute: false }) text = '';

  private made!: MadeBoard | ChallengeFault;
  private readonly services = new ServicesConsumer(this);
  private readonly newGame = new NewGame(this, this.services, () => madeMode);
  private readonly box = new ElementSize(this);

  constructor() {
    super();
    new Subscription(this, () => this.shelf.changed);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('text'))
      this.made = readWithAnyDashes(asOneLine(this.text).trim(), readMadeBoard);
  }

  protected override render(): TemplateResult {
    const { made, newGame, shelf } = this;
    if ('fault' in made)
      return html`<message-screen message=${linkFaultInWords(made.fault)}></message-screen>`;
    const { deal, draft, code } = made;
    const { isTurned } = viewInPlay(deal.board, this.box);
    const change = changeAction(shelf, this.services.store, draft);
    return html`
      <page-frame
        preview
        heading=${msg('A board for you')}
        .action=${newGame.action(msg('Start'), code)}
      >
        <link-board picture .board=${deal.board}></link-board>
        <section class="card centred">
          ${draft.title ? html`<h2 dir="auto">${draft.title}</h2>` : nothing}
          ${draft.message ? html`<p>${msg('Clear it to read the message.')}</p>` : nothing}
          <p class="soft">${renderRule(draft.rule, isTurned)}</p>
          <action-row .actions=${[keepAction(shelf, made), change]}></action-row>
        </section>
      </page-frame>
      ${newGame.renderSheet?.()}
    `;
  }
}

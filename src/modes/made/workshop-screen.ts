import { msg, str } from '@lit/localize';
import photoUrl from 'drawing:framed-picture';
import pencilUrl from 'drawing:pencil';
import pasteIcon from 'icon:clipboard-paste';
import newIcon from 'icon:plus';
import removeIcon from 'icon:trash-2';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { randomId } from '../../core/random';
import { parseBoard } from '../../games/link/board/notation';
import { MADE_ADDRESS } from '../../games/link/challenge/other-links';
import { trimmed } from '../../games/link/made/painting';
import type { KeptBoard } from '../../store/formats/made-boards';
import { type BoardShelf, dropBoard, hasRoomFor, openInEditor } from '../../store/made-boards';
import { localDate } from '../../store/today';
import { guardTouches } from '../../ui/input/stray-taps';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { emoji, icon } from '../../ui/kit/icon';
import { goTo } from '../../ui/kit/navigation';
import { actionButton } from '../../ui/kit/parts/action';
import '../../ui/kit/parts/action-row';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import { confirmSheet } from '../../ui/kit/parts/confirm';
import '../../ui/kit/parts/page-frame';
import { ServicesConsumer } from '../../ui/kit/services';
import { noRoomInWords, removeInWords, removeQuestion } from '../../ui/kit/words/removal';
import { Subscription } from '../../ui/kit/subscription';
import { formatShortDate } from '../../ui/kit/words/format';
import { renderOutline } from '../../ui/play/link/shape-choice';
import { EDITOR } from './addresses';
import { titleOf } from './keeping';
import workshopCss from './workshop-screen.css?inline';

const PAGE = 20;

/** Where Make on the menu leads: to the photos, the editor and the boards that are kept. */
@customElement('workshop-screen')
export class WorkshopScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, workshopCss);

  @property({ attribute: false }) shelf!: BoardShelf;

  @state() private shown = PAGE;
  @state() private doomed: KeptBoard | undefined;
  private readonly services = new ServicesConsumer(this);

  constructor() {
    super();
    new Subscription(this, () => this.shelf.changed);
  }

  protected override render(): TemplateResult {
    const { shelf, shown } = this;
    const { boards } = shelf.value;
    const paste = { label: msg('Paste a link'), icon: pasteIcon, run: () => goTo('#/paste') };
    const fresh = {
      label: msg('New board'),
      icon: newIcon,
      run: () => this.edit(randomId(this.services.store.platform.random)),
    };
    const showMore = (): void => {
      this.shown += PAGE;
      guardTouches();
    };
    return html`
      <page-frame columns heading=${msg('Make')}>
        ${renderWay('#/photos', photoUrl, msg('Your photos'), msg('Play with the faces of your family'))}
        ${renderWay(EDITOR, pencilUrl, msg('Make a board'), msg('Draw a shape, add a message and send it'))}
        <section class="card across">
          <h2>${msg('My boards')}</h2>
          ${boards.length === 0 ? html`<p class="soft">${msg('The boards that you draw or keep will appear here.')}</p>` : nothing}
          ${hasRoomFor(shelf, '') ? nothing : html`<p class="warning">${noRoomInWords()}</p>`}
          <action-row
            .actions=${boards.length > 0 && hasRoomFor(shelf, '') ? [fresh, paste] : [paste]}
          ></action-row>
          ${boards.slice(0, shown).map((board) => this.renderBoard(board))}
          ${boards.length > shown ? actionButton({ label: msg('Show more'), run: showMore }) : nothing}
        </section>
      </page-frame>
      ${this.doomed && this.renderQuestion(this.doomed)}
    `;
  }

  private renderBoard(board: KeptBoard): TemplateResult {
    const { id, draft, code, changedAt } = board;
    const date = formatShortDate(localDate(new Date(changedAt)));
    return html`
      <div class="kept">
        <button
          class="button open"
          @click=${() => (code ? goTo(MADE_ADDRESS + code) : this.edit(id))}
        >
          ${renderOutline(parseBoard(trimmed(draft.cells).cells))}
          <span
            ><b dir="auto">${titleOf(draft)}</b>
            <small class="soft">${code ? msg(str`Received ${date}`) : date}</small></span
          >
        </button>
        <button
          class="button square"
          aria-label=${msg(str`Remove ${titleOf(draft)}`)}
          @click=${() => (this.doomed = board)}
        >
          ${icon(removeIcon)}
        </button>
      </div>
    `;
  }

  private renderQuestion({ id, draft }: KeptBoard): unknown {
    const question = {
      title: removeQuestion(titleOf(draft)),
      detail: msg('A link that was sent still opens it.'),
      yes: removeInWords(),
      proceed: () => dropBoard(this.shelf, id),
    };
    return confirmSheet(question, () => (this.doomed = undefined));
  }

  private edit(id: string): void {
    openInEditor(this.shelf, id);
    goTo(EDITOR);
  }
}

function renderWay(address: string, picture: string, name: string, words: string): TemplateResult {
  return html`
    <a class="button raised way" href=${address}
      >${emoji(picture)} <span><b>${name}</b> <small class="soft">${words}</small></span></a
    >
  `;
}

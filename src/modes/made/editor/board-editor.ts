import { msg } from '@lit/localize';
import undoIcon from 'icon:undo-2';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { BUILT_IN_SETS } from '../../../core/pictures';
import { MADE_ADDRESS } from '../../../games/link/challenge/other-links';
import {
  MAX_MESSAGE_LENGTH,
  MAX_TITLE_LENGTH,
  gridOf,
  layoutOfDraft,
  setOfDraft,
} from '../../../games/link/made/draft';
import { writeMadeBoard } from '../../../games/link/made/made-link';
import { type Brush, painted, resized, withFacesOf } from '../../../games/link/made/painting';
import type { BoardShelf } from '../../../store/made-boards';
import { KeyListener, keyName } from '../../../ui/input/key-listener';
import { urlOf } from '../../../ui/kit/device/sharing';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import groupsCss from '../../../ui/kit/fields/field-groups.css?inline';
import '../../../ui/kit/fields/text-field';
import { icon } from '../../../ui/kit/icon';
import { backgroundStyle } from '../../../ui/kit/look/backgrounds';
import { prefersLessMotion } from '../../../ui/kit/look/look';
import { PictureSource } from '../../../ui/kit/look/pictures';
import { actionButton } from '../../../ui/kit/parts/action';
import cardsCss from '../../../ui/kit/parts/cards.css?inline';
import deskCss from '../../../ui/kit/parts/desk.css?inline';
import { sendSheet } from '../../../ui/kit/parts/send-sheet';
import '../../../ui/kit/parts/page-frame';
import { ServicesConsumer } from '../../../ui/kit/services';
import { styled } from '../../../ui/kit/styled';
import { language } from '../../../ui/kit/words/locale';
import { NewGame } from '../../../ui/play/new-game';
import { noRoomInWords } from '../../../ui/kit/words/removal';
import { TRIAL, madeMode } from '../rules';
import editorCss from './board-editor.css?inline';
import { renderBrushBar } from './brush-bar';
import './draft-board';
import { renderDraftOptions } from './draft-options';
import { Drafting } from './drafting';
import { Judging } from './judging';
import { renderVerdict } from './verdict';

const NOWHERE: readonly number[] = [];
/** A shape that is smaller gets this much room to be drawn on further. */
const LEAST_ROOM = { width: 7, height: 8 };

@customElement('board-editor')
export class BoardEditor extends AppElement {
  static override styles = stylesFrom(cardsCss, deskCss, groupsCss, editorCss);

  @property({ attribute: false }) shelf!: BoardShelf;

  @state() private brush: Brush = { paint: 'tile', face: 0, isMirrored: false };
  @state() private link: string | undefined;
  private readonly services = new ServicesConsumer(this);
  private readonly drafting = new Drafting(this, this.services);
  private readonly judging = new Judging(this, this.services, () => this.drafting.draft);
  private readonly newGame = new NewGame(this, this.services, () => madeMode);
  private readonly pictureSource = new PictureSource(this, this.services);

  constructor() {
    super();
    new KeyListener(this, (event) => {
      const [target] = event.composedPath();
      const isTyping = target instanceof HTMLInputElement && target.type === 'text';
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && keyName(event) === 'Z';
      if (isUndo && !isTyping) this.drafting.undo();
    });
  }

  protected override render(): TemplateResult {
    const { drafting, brush } = this;
    const { draft } = drafting;
    const { judgement } = this.judging;
    const set = setOfDraft(draft);
    const pictures = draft.isByHand ? this.pictureSource.get(set) : undefined;
    const isSnagged = typeof judgement === 'object' && 'snag' in judgement;
    const kind = isSnagged || judgement === 'failed' ? 'idle' : '';
    return html`
      <page-frame heading=${msg('Make a board')}>
        <button
          slot="total"
          class="button raised square"
          data-quick
          data-repeats
          aria-label=${msg('Undo')}
          aria-disabled=${drafting.canUndo ? 'false' : 'true'}
          @click=${() => drafting.undo()}
        >
          ${icon(undoIcon)}
        </button>
        <div class="desk">
          <div
            class="easel on-table"
            ${styled(`${backgroundStyle('hearts')}; --rows: ${gridOf(draft.cells).height}; --below: ${draft.isByHand ? 350 : 290}px`)}
          >
            <draft-board
              label=${msg('Board')}
              .board=${guard([draft.cells], () => layoutOfDraft(draft))}
              .pictures=${pictures}
              .snagged=${isSnagged ? judgement.places : NOWHERE}
              @stroke=${({ detail }: AppEvent<'stroke'>) => this.paint(detail)}
              @pick=${({ detail }: AppEvent<'pick'>) => this.paint([detail], true)}
            ></draft-board>
          </div>
          <div class="bench">
            ${renderBrushBar(brush, pictures, (changes) => (this.brush = { ...brush, ...changes }))}
            <section class="card">
              <div class="state">
                ${renderVerdict(judgement)}
                ${actionButton({ label: msg('More…'), run: () => this.showChoices() })}
              </div>
              ${drafting.hasRoom ? nothing : html`<p class="warning">${noRoomInWords()}</p>`}
              ${this.renderWords()}
            </section>
            <section class="card options">${this.renderChoices()}</section>
            <div class="ways">
              ${actionButton({ label: msg('Try it'), kind: `raised ${kind}`, run: () => void this.whenProved((code) => void this.newGame.start(TRIAL + code)) })}
              ${actionButton({ label: msg('Send'), kind: `primary ${kind}`, run: () => void this.whenProved((code) => (this.link = urlOf(MADE_ADDRESS + code))) })}
            </div>
          </div>
        </div>
      </page-frame>
      ${this.link ? this.renderLink(this.link) : this.newGame.renderSheet?.()}
    `;
  }

  private renderWords(): TemplateResult {
    const { drafting } = this;
    const { title, message } = drafting.draft;
    return html`
      <text-field
        label=${msg('Message')}
        maxLength=${MAX_MESSAGE_LENGTH}
        .text=${message}
        @edit=${({ detail }: AppEvent<'edit'>) => drafting.write({ message: detail.slice(0, MAX_MESSAGE_LENGTH) })}
      ></text-field>
      <small class="soft hint">${msg('Shown when it is cleared')}</small>
      <text-field
        label=${msg('Title')}
        maxLength=${MAX_TITLE_LENGTH}
        .text=${title}
        @edit=${({ detail }: AppEvent<'edit'>) => drafting.write({ title: detail.slice(0, MAX_TITLE_LENGTH) })}
      ></text-field>
    `;
  }

  /** A stroke changes none of them, and must not wait for sixty shapes. */
  private renderChoices(): unknown {
    const { drafting, pictureSource } = this;
    const { cells, ...choices } = drafting.draft;
    const arrived = BUILT_IN_SETS.map((set) => pictureSource.get(set));
    const { width, height } = gridOf(cells);
    return guard([JSON.stringify(choices), width, height, language(), ...arrived], () =>
      renderDraftOptions({
        get draft() {
          return drafting.draft;
        },
        pictures: pictureSource,
        change: (changes) => drafting.change(changes),
        startFrom: (shape) => this.startFrom(shape),
        placeByHand: (isOn) => void this.placeByHand(isOn),
      }),
    );
  }

  private renderLink(url: string): unknown {
    const words = {
      title: msg('Send this board'),
      lead: msg('Whoever has the link can play it, keep it or change it.'),
      greeting: msg('I made you a board in Lianliankan.'),
    };
    return sendSheet({ ...words, url }, () => (this.link = undefined));
  }

  private paint(places: readonly number[], isWhole = places.length === 0): void {
    const { drafting, brush } = this;
    const { cells, isByHand } = drafting.draft;
    drafting.sketch({
      cells: painted(cells, places, isByHand ? brush : { ...brush, face: undefined }),
    });
    if (isWhole) drafting.settle();
  }

  private startFrom(shape: string): void {
    const { width, height } = gridOf(shape);
    // An odd width keeps an odd one round it, so that the mirror still runs through its middle.
    const room = {
      width: Math.max(width, LEAST_ROOM.width - 1 + (width % 2)),
      height: Math.max(height, LEAST_ROOM.height),
    };
    this.drafting.change({ cells: resized(shape, room), isByHand: false });
    this.bringIntoView('.easel');
  }

  /** The faces begin as they were dealt. */
  private async placeByHand(isByHand: boolean): Promise<void> {
    const { drafting } = this;
    const deal = isByHand && (await this.judging.provedDeal());
    const { cells } = drafting.draft;
    drafting.change({ isByHand, cells: deal ? withFacesOf(cells, deal.board) : cells });
    await this.updateComplete;
    if (isByHand) for (const part of ['.brushes', '.easel']) this.bringIntoView(part);
  }

  private async whenProved(use: (code: string) => void): Promise<void> {
    this.judging.forgetFailure();
    const deal = await this.judging.provedDeal();
    if (deal) {
      use(writeMadeBoard(this.drafting.draft, deal));
      return;
    }
    this.bringIntoView('.verdict');
    this.renderRoot
      .querySelector('.verdict')
      ?.animate({ translate: ['0', '-6px', '6px', '0'] }, prefersLessMotion() ? 0 : 240);
  }

  private showChoices(): void {
    this.bringIntoView('.options');
    this.renderRoot.querySelector('summary')?.focus();
  }

  private bringIntoView(selector: string): void {
    this.renderRoot.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }
}

import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { AppElement, stylesFrom } from '../kit/element';
import { formatNumber } from '../kit/words/format';
import { icon } from '../kit/icon';
import { language } from '../kit/words/locale';
import { styled } from '../kit/styled';
import { KeyListener, isShortcut, keyName } from '../input/key-listener';
import { countsAsHelp } from '../kit/parts/action';
import figureCss from './figure.css?inline';
import frameCss from './game-frame.css?inline';
import { type KeyNote, keyCap, renderKeyNotes } from './key-notes';
import scenicCss from './scenic-frame.css?inline';

/** The large number at the top right. */
export interface Figure {
  readonly label: string;
  readonly value: number;
  /** Shown under it, in the place of the label. */
  readonly caption?: string;
  /** For screen readers, where the caption has grouped digits that scripts need plain. */
  readonly spokenCaption?: string;
}

export interface Tool {
  readonly label: string;
  readonly icon: string;
  /** The letter that uses it. */
  readonly key?: string;
  /** The price or what is left, as a badge and in words. */
  readonly cost?: { readonly badge: unknown; readonly words: string };
  /** Using it marks the board as helped. Such tools stand side by side. */
  readonly isHelp?: boolean;
  /** It is free, so a double tap uses it twice. */
  readonly repeats?: boolean;
  /** An unavailable tool still takes the tap, so that it can say why. */
  readonly isAvailable: boolean;
  readonly use: () => void;
}

/**
 * The layout of a game's screen.
 *
 * @attr {boolean} compact - The other parts give way to a big board.
 * @slot - The board, which gets whatever room the other parts leave.
 * @slot corner - Before the heading.
 * @slot detail - Under the heading.
 * @slot figure - Before `figure`.
 * @slot bar
 * @slot line - Under the board.
 * @slot tools - Controls of the game's own, in the place of `tools`.
 * @csspart frame
 * @csspart header
 * @csspart titles
 * @csspart meter
 * @csspart tools
 */
@customElement('game-frame')
export class GameFrame extends AppElement {
  static override styles = stylesFrom(figureCss, frameCss, scenicCss);

  @property() heading = '';
  @property({ attribute: false }) figure: Figure | undefined;
  @property({ attribute: false }) tools: readonly Tool[] = [];
  /** Shown where there is a keyboard, and room. */
  @property({ attribute: false }) keys: readonly KeyNote[] = [];
  /** It lies on a bright backdrop, and so has the page's colours and not the table's. */
  @property({ type: Boolean }) scenic = false;
  /** Under a sheet the tools keep their room, but are gone for fingers and screen readers. */
  @property({ type: Boolean }) hidesTools = false;

  constructor() {
    super();
    new KeyListener(this, (event) => {
      if (this.hidesTools || event.repeat || isShortcut(event)) return;
      this.tools.find(({ key }) => key === keyName(event))?.use();
    });
  }

  focusTools(): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector('button')?.focus());
  }

  protected override render(): TemplateResult {
    return html`
      <div class="frame ${this.scenic ? 'scenic' : 'on-table'}" part="frame">
        <header part="header">
          <slot name="corner"></slot>
          <div class="titles" part="titles">
            <h1>${this.heading}</h1>
            <p class="detail soft"><slot name="detail"></slot></p>
          </div>
          <div class="standing ${this.figure ? 'scored' : ''}">
            <slot name="figure"></slot>${this.figure ? renderFigure(this.figure) : nothing}
          </div>
        </header>
        <div class="meter" part="meter"><slot name="bar"></slot></div>
        <slot></slot>
        <p class="line">
          <span><slot name="line"></slot></span>
        </p>
        ${guard([language()], () => renderKeyNotes(this.keys))}
        <div class="tools ${this.hidesTools ? 'hidden' : ''}" part="tools">
          ${renderTools(this.tools)}
          <slot name="tools"></slot>
        </div>
      </div>
    `;
  }
}

/** Screen readers get the label first, and plain digits. */
function renderFigure({ label, value, caption, spokenCaption }: Figure): TemplateResult {
  return html`
    <p class="figure">
      <span class="spoken">${`${label} ${value}`}</span>
      <b aria-hidden="true">${formatNumber(value)}</b>
      ${spokenCaption ? html`<span class="spoken">${spokenCaption}</span>` : nothing}
      <small class="soft" aria-hidden=${caption && !spokenCaption ? 'false' : 'true'}
        >${caption ?? label}</small
      >
    </p>
  `;
}

/** The tools that count as help share one caption. */
function renderTools(tools: readonly Tool[]): unknown {
  const helps = tools.filter(({ isHelp }) => isHelp);
  const group = html`
    <div class="helps" ${styled(`--count: ${helps.length}`)}>
      ${helps.map(renderTool)}
      <small aria-hidden="true">${countsAsHelp()}</small>
    </div>
  `;
  return tools.map((tool) =>
    tool === helps[0] ? group : tool.isHelp ? nothing : renderTool(tool),
  );
}

function renderTool(tool: Tool): TemplateResult {
  const { label, cost, key } = tool;
  const price =
    cost &&
    html`<span class="spoken">${cost.words}</span>
      <span class="badge" aria-hidden="true">${cost.badge}</span>`;
  return html`
    <button
      class="button raised stacked"
      data-quick
      ?data-repeats=${tool.repeats}
      aria-keyshortcuts=${ifDefined(key)}
      aria-disabled=${tool.isAvailable ? 'false' : 'true'}
      @click=${tool.use}
    >
      ${icon(tool.icon)}${label} ${price}
      ${tool.isHelp ? html`<span class="spoken">${countsAsHelp()}</span>` : nothing}
      ${key && keyCap(key)}
    </button>
  `;
}

import { msg } from '@lit/localize';
import smileIcon from 'icon:smile';
import closeIcon from 'icon:x';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../kit/element';
import { emoji, icon } from '../../kit/icon';
import { catchBack } from '../../kit/navigation';
import buttonCss from './react-button.css?inline';
import { REACTIONS, REACTION_LOOKS, type Reaction } from './reactions';

/**
 * Offers the reactions. They fill the nearest positioned box, which in a game's frame is that of
 * the tools, and so cover no cells.
 *
 * @slot - Lies over the button.
 * @fires react
 */
@customElement('react-button')
export class ReactButton extends AppElement {
  static override styles = stylesFrom(buttonCss);

  /** It has its name under its icon, like a tool. */
  @property({ type: Boolean }) labelled = false;

  @state() private isOpen = false;
  private releaseBack: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('pointerdown', this.closeIfOutside);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener('pointerdown', this.closeIfOutside);
    this.isOpen = false;
    // Off the page, no update follows.
    this.updated();
  }

  protected override updated(): void {
    this.releaseBack?.();
    this.releaseBack = this.isOpen ? catchBack(() => void this.setOpen(false)) : undefined;
  }

  protected override render(): TemplateResult {
    const { labelled, isOpen } = this;
    return html`
      <button
        class="opener button raised ${labelled ? 'stacked' : 'square'}"
        data-quick
        aria-label=${msg('React')}
        aria-expanded=${isOpen ? 'true' : 'false'}
        @click=${() => this.setOpen(!isOpen)}
      >
        ${icon(smileIcon)}${labelled ? msg('React') : nothing}<slot></slot>
      </button>
      ${isOpen ? this.renderPicker() : nothing}
    `;
  }

  private renderPicker(): TemplateResult {
    const choice = (reaction: Reaction): TemplateResult => {
      const look = REACTION_LOOKS[reaction];
      return html`<button data-quick aria-label=${look.name()} @click=${() => this.pick(reaction)}>
        ${emoji(look.picture)}
      </button>`;
    };
    return html`
      <div
        class="picker on-table"
        role="group"
        aria-label=${msg('React')}
        @keydown=${this.closeOnEscape}
        @focusout=${this.closeIfLeft}
      >
        ${REACTIONS.map(choice)}
        <button data-quick aria-label=${msg('Close')} @click=${() => this.setOpen(false)}>
          ${icon(closeIcon)}
        </button>
      </div>
    `;
  }

  private pick(reaction: Reaction): void {
    this.send('react', reaction);
    void this.setOpen(false);
  }

  private async setOpen(isOpen: boolean): Promise<void> {
    this.isOpen = isOpen;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(isOpen ? '.picker button' : '.opener')?.focus();
  }

  private closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // Or it would pause the game too.
    event.stopPropagation();
    void this.setOpen(false);
  }

  private closeIfLeft({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof Node && !this.renderRoot.contains(relatedTarget))
      this.isOpen = false;
  }

  private readonly closeIfOutside = (event: Event): void => {
    if (this.isOpen && !event.composedPath().includes(this)) this.isOpen = false;
  };
}

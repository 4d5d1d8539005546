import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { AppElement, stylesFrom } from '../element';
import { catchBack } from '../navigation';
import { guardTouches, guardTouchesIfBusy, lastPressed } from '../../input/stray-taps';
import { type Action, actionButton, doneAction } from './action';
import './action-row';
import { keepClearOf } from './keep-clear';
import sheetCss from './sheet.css?inline';

/** A line of a sheet's buttons: one across the whole width, or a row of them. */
export type ButtonLine = Action | { readonly row: readonly Action[]; readonly inHalves?: boolean };

export interface Sheet {
  readonly title: string;
  readonly lead?: string;
  /** With `slot="picture"`, an element stands above the title. */
  readonly body?: unknown;
  /** An element with `slot="aside"`. It follows the body, or on a low screen stands beside it all. */
  readonly aside?: unknown;
  /** Without them it has Done, which dismisses it. */
  readonly buttons?: readonly ButtonLine[];
  readonly dismiss: () => void;
  readonly isUndimmed?: boolean;
  /** It keeps to the room that the game leaves for it. */
  readonly isDocked?: boolean;
}

/** A sheet with another title is another sheet, and rises afresh. */
export function sheet(parts: Sheet): unknown {
  const { title, lead, body, aside, dismiss, isUndimmed, isDocked } = parts;
  const element = html`
    <app-sheet
      .heading=${title}
      .lead=${lead}
      .buttons=${parts.buttons ?? [doneAction(dismiss)]}
      ?undimmed=${isUndimmed}
      ?docked=${isDocked}
      ?split=${Boolean(aside)}
      @dismiss=${dismiss}
    >
      ${body} ${aside}
    </app-sheet>
  `;
  return keyed(title, element);
}

/**
 * A modal sheet, open for as long as it is on the page.
 *
 * @slot - What stands between the lead and the buttons.
 * @slot picture - Stands above the heading.
 * @slot aside
 * @attr {boolean} split - It has an aside.
 * @attr {boolean} undimmed
 * @attr {boolean} docked
 * @fires dismiss - Escape or Back. A stray tap outside the sheet does nothing.
 */
@customElement('app-sheet')
export class AppSheet extends AppElement {
  static override styles = stylesFrom(sheetCss);

  @property({ attribute: false }) heading = '';
  @property({ attribute: false }) lead: string | undefined;
  @property({ attribute: false }) buttons: readonly ButtonLine[] = [];

  @query('dialog') private dialog!: HTMLDialogElement;
  private opener: Element | undefined;
  private releaseBack: (() => void) | undefined;
  private buttonCount = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.releaseBack?.();
    guardTouchesIfBusy();
    // A dialog gives the focus back when it is closed, but not when it is removed.
    if (this.opener instanceof HTMLElement && this.dialog.open)
      this.opener.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    this.opener = focusedIn(document);
    this.dialog.showModal();
    this.focusPrimary();
    this.dialog.scrollTop = 0;
    this.releaseBack = catchBack(this.dismiss);
    const [danger, pressed] = [this.dialog.querySelector<HTMLElement>('.danger'), lastPressed()];
    if (danger && pressed) keepClearOf(pressed, danger, this.dialog);
  }

  /** When buttons come or go, the others move as if the sheet were new. */
  protected override updated(): void {
    const count = this.buttons.flatMap((line) => ('row' in line ? line.row : line)).length;
    if (count !== this.buttonCount) guardTouches();
    // The button that has gone may have had the focus.
    if (count < this.buttonCount) this.focusPrimary();
    this.buttonCount = count;
  }

  protected override render(): TemplateResult {
    const { lead } = this;
    return html`
      <dialog
        aria-labelledby="title"
        aria-describedby=${lead ? 'lead' : nothing}
        @close=${this.dismiss}
      >
        <div class="sheet">
          <slot name="picture"></slot>
          <h2 id="title">${this.heading}</h2>
          ${lead ? html`<p id="lead" class="lead soft" role="status">${lead}</p>` : nothing}
          <slot></slot>
          <slot name="aside"></slot>
          ${this.buttons.map(renderLine)}
        </div>
      </dialog>
    `;
  }

  private focusPrimary(): void {
    this.dialog.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  private readonly dismiss = (): void => {
    if (this.isConnected) this.send('dismiss');
  };
}

function renderLine(line: ButtonLine): TemplateResult {
  return 'row' in line
    ? html`<action-row .actions=${line.row} ?halves=${line.inHalves}></action-row>`
    : actionButton(line);
}

function focusedIn({ activeElement }: DocumentOrShadowRoot): Element | undefined {
  return (
    (activeElement?.shadowRoot && focusedIn(activeElement.shadowRoot)) ?? activeElement ?? undefined
  );
}

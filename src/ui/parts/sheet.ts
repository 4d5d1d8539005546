import { type ElementPart, type TemplateResult, html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../base/icon';
import { catchBack } from '../base/navigation';

export interface Action {
  readonly label: string;
  readonly icon?: string;
  readonly run: () => void;
}

export interface Sheet {
  readonly title: string;
  readonly lead?: unknown;
  /** Drawn above the title. */
  readonly crown?: unknown;
  readonly body: unknown;
  /** Called on Escape and Back. A stray tap outside the sheet does nothing. */
  readonly dismiss: () => void;
  readonly isUndimmed?: boolean;
}

/** A modal sheet, open for as long as it is rendered. Its host needs `sheet.css`. */
export function sheet({ title, lead, crown, body, dismiss, isUndimmed }: Sheet): unknown {
  const dialog = html`
    <dialog
      class=${isUndimmed ? 'undimmed' : ''}
      aria-labelledby="sheet-title"
      aria-describedby=${lead ? 'sheet-lead' : nothing}
      ${modal(dismiss)}
    >
      <div class="sheet">
        ${crown}
        <h2 id="sheet-title">${title}</h2>
        ${lead ? html`<p id="sheet-lead" class="lead soft" role="status">${lead}</p>` : nothing}
        ${body}
      </div>
    </dialog>
  `;
  return keyed(title, dialog);
}

export function actionButton(action: Action, kind = ''): TemplateResult {
  return html`
    <button class="button ${kind}" @click=${() => action.run()}>
      ${action.icon && icon(action.icon)}${action.label}
    </button>
  `;
}

export function actionRow(actions: readonly Action[], kind = ''): TemplateResult {
  return html`<div class="actions ${kind}">${actions.map((action) => actionButton(action))}</div>`;
}

class Modal extends AsyncDirective {
  private dialog: HTMLDialogElement | undefined;
  private dismiss: (() => void) | undefined;
  private releaseBack: (() => void) | undefined;

  render(dismiss: () => void): void {
    this.dismiss = dismiss;
  }

  override update({ element }: ElementPart, [dismiss]: [() => void]): void {
    this.render(dismiss);
    if (this.dialog || !(element instanceof HTMLDialogElement)) return;
    this.dialog = element;
    element.addEventListener('close', () => {
      if (this.isConnected) this.dismiss?.();
    });
    // The dialog joins the page only at the end of this render.
    queueMicrotask(() => {
      if (!element.isConnected) return;
      element.showModal();
      element.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
      element.scrollTop = 0;
      this.releaseBack = catchBack(() => this.dismiss?.());
    });
  }

  protected override disconnected(): void {
    this.releaseBack?.();
    this.releaseBack = undefined;
    this.dialog?.close();
  }
}

const modal = directive(Modal);

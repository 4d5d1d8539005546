import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { icon } from '../icon';

export interface Action {
  readonly label: string;
  /** Small words under the label. */
  readonly note?: string;
  readonly icon?: string;
  /** The classes of its button, such as `primary` or `danger`. */
  readonly kind?: string;
  readonly run: () => void;
}

export function actionButton(action: Action): TemplateResult {
  const { label, note } = action;
  const words = note ? html`<span>${label} <small class="note">${note}</small></span>` : label;
  return html`
    <button class="button ${action.kind ?? ''}" @click=${() => action.run()}>
      ${action.icon && icon(action.icon)}${words}
    </button>
  `;
}

export const doneAction = (run: () => void): Action => ({
  label: msg('Done'),
  kind: 'primary',
  run,
});

export const countsAsHelp = (): string => msg('Counts as help');

/** Whatever marks a board as helped says so before it is pressed. */
export const helpAction = (label: string, icon: string, run: () => void): Action => ({
  label,
  note: countsAsHelp(),
  icon,
  run,
});

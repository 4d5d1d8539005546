import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { icon } from '../base/icon';

export interface Action {
  readonly label: string;
  readonly icon?: string;
  /** The classes of its button, such as `primary` or `danger`. */
  readonly kind?: string;
  readonly run: () => void;
}

export function actionButton(action: Action): TemplateResult {
  return html`
    <button class="button ${action.kind ?? ''}" @click=${() => action.run()}>
      ${action.icon && icon(action.icon)}${action.label}
    </button>
  `;
}

export const doneAction = (run: () => void): Action => ({
  label: msg('Done'),
  kind: 'primary',
  run,
});

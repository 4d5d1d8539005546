import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../element';
import { type Action, actionButton } from './action';
import rowCss from './action-row.css?inline';

/** Buttons side by side, which wrap when they must. */
@customElement('action-row')
export class ActionRow extends AppElement {
  static override styles = stylesFrom(rowCss);

  @property({ attribute: false }) actions: readonly Action[] = [];
  /** Two to a line on a phone. */
  @property({ type: Boolean, reflect: true }) halves = false;

  protected override render(): TemplateResult {
    return html`${this.actions.map(actionButton)}`;
  }
}

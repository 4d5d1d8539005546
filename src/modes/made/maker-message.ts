import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import messageCss from './maker-message.css?inline';

/** What a board's maker says once it is cleared, in any script. */
@customElement('maker-message')
export class MakerMessage extends AppElement {
  static override styles = stylesFrom(messageCss);

  @property({ attribute: false }) text = '';

  protected override render(): TemplateResult {
    return html`<p dir="auto">${this.text}</p>`;
  }
}

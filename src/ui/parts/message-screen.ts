import { msg } from '@lit/localize';
import thinkingUrl from 'emoji:thinking-face';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Part, stylesFrom } from '../base/element';
import { emoji } from '../base/icon';
import { MENU, leaveFor } from '../base/navigation';
import messageCss from './message-screen.css?inline';
import { actionButton } from './sheet';

/** Says why an address cannot be opened. It is in the first download, so it is no full page. */
@customElement('message-screen')
export class MessageScreen extends Part {
  static override styles = stylesFrom(messageCss);

  @property() message = '';

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h1')?.focus();
  }

  protected override render(): TemplateResult {
    return html`
      <section>
        ${emoji(thinkingUrl)}
        <h1 tabindex="-1">${msg('Cannot open this')}</h1>
        <p role="alert">${this.message}</p>
        <p class="soft">${msg('Your saved games are untouched.')}</p>
        ${actionButton({ label: msg('Menu'), run: () => leaveFor(MENU) }, 'primary')}
      </section>
    `;
  }
}

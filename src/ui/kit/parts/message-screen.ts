import { msg } from '@lit/localize';
import thinkingUrl from 'emoji:thinking-face';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../element';
import { emoji } from '../icon';
import { MENU, leaveFor } from '../navigation';
import { type Action, actionButton } from './action';
import messageCss from './message-screen.css?inline';

/**
 * Says why an address cannot be opened.
 *
 * @fires retry
 */
@customElement('message-screen')
export class MessageScreen extends AppElement {
  static override styles = stylesFrom(messageCss);

  @property() message = '';
  @property({ type: Boolean }) canRetry = false;

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h1')?.focus();
  }

  protected override render(): TemplateResult {
    const menu: Action = { label: msg('Menu'), run: () => leaveFor(MENU) };
    const retry: Action = { label: msg('Try again'), run: () => this.send('retry') };
    return html`
      <section>
        ${emoji(thinkingUrl)}
        <h1 tabindex="-1">${msg('Cannot open this')}</h1>
        <p role="alert">${this.message}</p>
        <p class="soft">${msg('Your saved games are untouched.')}</p>
        ${actionButton({ ...(this.canRetry ? retry : menu), kind: 'primary' })}
        ${this.canRetry ? actionButton(menu) : nothing}
      </section>
    `;
  }
}

import { msg } from '@lit/localize';
import thinkingUrl from 'emoji:thinking-face';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { emoji } from '../base/icon';
import { MENU, leaveFor } from '../base/navigation';
import { Page } from './page';
import { actionButton } from './sheet';

/** Says why an address cannot be opened. */
@customElement('message-screen')
export class MessageScreen extends Page {
  @property() message = '';

  protected heading(): string {
    return msg('Cannot open this');
  }

  protected content(): TemplateResult {
    return html`
      <section class="card centred">
        ${emoji(thinkingUrl)}
        <p role="alert">${this.message}</p>
        <p class="soft">${msg('Your saved games are untouched.')}</p>
      </section>
    `;
  }

  protected override footer(): TemplateResult {
    return actionButton({ label: msg('Menu'), run: () => leaveFor(MENU) }, 'primary');
  }
}

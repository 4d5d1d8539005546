import { msg } from '@lit/localize';
import batUrl from 'emoji:ping-pong';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type DuelSetup, duel } from '../../games/link/modes/duel';
import { emoji } from '../base/icon';
import { SetupPage } from '../parts/setup-page';

@customElement('duel-setup')
export class DuelSetupPage extends SetupPage<DuelSetup> {
  protected readonly mode = duel;

  protected heading(): string {
    return msg('Duel');
  }

  protected content(): TemplateResult {
    return html`
      <section class="card centred">
        ${emoji(batUrl)}
        <h2>${msg('Two players, one phone')}</h2>
        <p>
          ${msg('Lay the phone between you. You each get the same board, and you play at the same time.')}
        </p>
        <p>${msg('The first to clear it wins the round. Two rounds win the duel.')}</p>
      </section>
    `;
  }
}

import { msg } from '@lit/localize';
import batUrl from 'emoji:ping-pong';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type DuelSetup, duel } from './rules';
import { parseBoard } from '../../games/link/board/notation';
import { emoji } from '../../ui/base/icon';
import { picturesNow, preferredSet } from '../../ui/base/pictures';
import '../../ui/link/board-picture';
import { pageStyles } from '../../ui/parts/page';
import { SetupPage } from '../../ui/parts/setup-page';
import setupCss from './duel-setup.css?inline';

const SAMPLE = parseBoard('ABCA-DEFB-CFED');

@customElement('duel-setup')
export class DuelSetupPage extends SetupPage<DuelSetup> {
  static override styles = pageStyles(setupCss);

  protected readonly mode = duel;

  protected heading(): string {
    return msg('Duel');
  }

  protected content(): TemplateResult {
    const pictures = picturesNow(preferredSet('animals'));
    return html`
      <section class="card centred">
        <div class="phone">
          <board-picture class="far" .board=${SAMPLE} .pictures=${pictures}></board-picture>
          ${emoji(batUrl)}
          <board-picture .board=${SAMPLE} .pictures=${pictures}></board-picture>
        </div>
        <div class="words">
          <h2>${msg('Two players, one phone')}</h2>
          <p>
            ${msg('Lay the phone between you. You each get the same board, and you play at the same time.')}
          </p>
          <p>${msg('The first to clear it wins the round. Two rounds win the duel.')}</p>
        </div>
      </section>
    `;
  }
}

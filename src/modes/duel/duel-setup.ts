import { msg } from '@lit/localize';
import batUrl from 'emoji:ping-pong';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { parseBoard } from '../../games/link/board/notation';
import { watchServices } from '../../ui/base/context';
import { AppElement, stylesFrom } from '../../ui/base/element';
import { emoji } from '../../ui/base/icon';
import { PictureSource } from '../../ui/base/pictures';
import '../../ui/board/board-picture';
import cardsCss from '../../ui/kit/cards.css?inline';
import '../../ui/kit/page-frame';
import { NewGame } from '../../ui/play/new-game';
import setupCss from './duel-setup.css?inline';
import { duel } from './rules';

const SAMPLE = parseBoard('ABCA-DEFB-CFED');

@customElement('duel-setup')
export class DuelSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss, setupCss);

  private readonly services = watchServices(this);
  private readonly newGame = new NewGame(this, this.services, () => duel);
  private readonly pictureSource = new PictureSource(this, this.services);

  protected override render(): TemplateResult {
    const pictures = this.pictureSource.forGame('animals');
    return html`
      <page-frame heading=${msg('Duel')} .action=${this.newGame.action()}>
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
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }
}

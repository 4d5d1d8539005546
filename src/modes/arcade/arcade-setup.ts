import { msg } from '@lit/localize';
import emblem from 'emoji:high-voltage';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { emoji } from '../../ui/kit/icon';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { topTenCard } from '../../ui/kit/parts/top-ten';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { arcadeMode, arcadeOptionsIn, categoryOf } from './rules';

@customElement('arcade-setup')
export class ArcadeSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'arcade', arcadeOptionsIn);
  private readonly newGame = new NewGame(
    this,
    this.services,
    () => arcadeMode(this.services.thinker),
    () => msg('Your score so far still counts.'),
  );

  protected override render(): TemplateResult {
    const { options } = this;
    const top = this.services.store.records.tops[categoryOf(options.chosen)];
    return html`
      <page-frame columns heading=${msg('Arcade')} .action=${this.newGame.action()}>
        <section class="card">
          <div class="centred">
            ${emoji(emblem)}
            <p>${msg('Race the timer through endless levels. Each slides another way.')}</p>
          </div>
          ${options.renderSwitch('isBig', msg('Big'), msg('9 × 16 from level 1, with a top ten of its own.'))}
        </section>
        ${topTenCard(msg('Top ten'), top)}
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }
}

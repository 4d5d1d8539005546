import { msg } from '@lit/localize';
import puzzleUrl from 'emoji:puzzle-piece';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GRADES } from '../../games/link/deal/grades';
import { watchServices } from '../../ui/base/context';
import { AppElement, stylesFrom } from '../../ui/base/element';
import { emoji } from '../../ui/base/icon';
import cardsCss from '../../ui/kit/cards.css?inline';
import '../../ui/kit/page-frame';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { puzzleMode, puzzleOptionsIn } from './rules';

@customElement('puzzle-setup')
export class PuzzleSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'puzzle', puzzleOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () =>
    puzzleMode(this.services.adviser),
  );

  protected override render(): TemplateResult {
    return html`
      <page-frame columns heading=${msg('Puzzle')} .action=${this.newGame.action()}>
        <section class="card centred">
          ${emoji(puzzleUrl)}
          <p>${msg('Small boards where order matters. Each can be won, but rarely by luck.')}</p>
        </section>
        <section class="card">${this.options.renderChoice('grade', msg('Grade'), GRADES)}</section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }
}

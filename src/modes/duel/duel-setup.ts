import { msg } from '@lit/localize';
import batUrl from 'emoji:ping-pong';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { parseBoard } from '../../games/link/board/notation';
import { HEAD_STARTS } from '../../games/link/race/head-start';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { emoji } from '../../ui/kit/icon';
import { PictureSource } from '../../ui/kit/look/pictures';
import '../../ui/board/link-board';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { headStartName } from '../../ui/play/race/head-start-names';
import { propGuide, propsHint } from '../../ui/play/race/prop-guide';
import setupCss from './duel-setup.css?inline';
import { playerName } from './player-name';
import { duel } from './rules';
import { DUEL_SIZES, type DuelOptions, FAVOURED, duelOptionsIn } from './rules/options';

const SAMPLE = parseBoard('ABCA-DEFB-CFED');

const favouredName = (favoured: DuelOptions['favoured']): string =>
  favoured === 'nobody' ? msg('Nobody') : playerName(favoured);

@customElement('duel-setup')
export class DuelSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss, setupCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'duel', duelOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () => duel);
  private readonly pictureSource = new PictureSource(this, this.services);

  protected override render(): TemplateResult {
    const { options } = this;
    const pictures = this.pictureSource.forGame('animals');
    return html`
      <page-frame columns heading=${msg('Duel')} .action=${this.newGame.action()}>
        <section class="card table">
          <div class="phone">
            <link-board picture class="far" .board=${SAMPLE} .pictures=${pictures}></link-board>
            ${emoji(batUrl)}
            <link-board picture .board=${SAMPLE} .pictures=${pictures}></link-board>
          </div>
          <div class="words">
            <h2>${msg('Two players, one phone')}</h2>
            <p>
              ${msg('Lay the phone between you. You each get the same board, and you play at the same time.')}
            </p>
            <p>${msg('The first to clear it wins the round. Two rounds win the duel.')}</p>
          </div>
        </section>
        <section class="card">
          ${options.renderChoice('size', msg('Size'), DUEL_SIZES, { layout: 'short' })}
          ${options.renderChoice('favoured', msg('Head start for'), FAVOURED, {
            describe: favouredName,
            hint: msg(
              'They begin each round with part of the board cleared. Player 2 sits across the phone.',
            ),
          })}
          ${options.chosen.favoured === 'nobody' ? nothing : options.renderChoice('headStart', msg('Cleared at the start'), HEAD_STARTS, { describe: headStartName })}
        </section>
        <section class="card beside">
          ${options.renderSwitch('hasProps', msg('Props'), propsHint())} ${propGuide()}
        </section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }
}

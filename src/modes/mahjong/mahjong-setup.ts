import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { parseBoard } from '../../games/link/board/notation';
import { DIFFICULTIES } from '../../games/link/deal/difficulties';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { PictureSource } from '../../ui/kit/look/pictures';
import '../../ui/board/link-board';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { cornerIndexField } from '../../ui/kit/fields/picture-choice';
import { topTenCard } from '../../ui/kit/parts/top-ten';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import setupCss from './mahjong-setup.css?inline';
import { mahjongMode } from './rules';
import { MAHJONG_SIZES, categoryOf, mahjongOptionsIn } from './rules/options';

/** A tile of each kind. */
const SAMPLE = parseBoard('MKQEADH');

@customElement('mahjong-setup')
export class MahjongSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss, setupCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'mahjong', mahjongOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () =>
    mahjongMode(this.services.thinker),
  );
  private readonly pictureSource = new PictureSource(this, this.services);

  protected override render(): TemplateResult {
    const { options } = this;
    const { store } = this.services;
    const [unaided, helped] = [false, true].map(
      (isHelped) => store.records.tops[categoryOf(options.chosen, isHelped)],
    );
    return html`
      <page-frame columns heading=${msg('Mahjong')} .action=${this.newGame.action()}>
        <section class="card tall">
          <link-board
            picture
            .board=${SAMPLE}
            .pictures=${this.pictureSource.forGame('mahjong', { mode: 'mahjong' })}
          ></link-board>
          ${options.renderChoice('size', msg('Size'), MAHJONG_SIZES)}
          ${options.renderChoice('difficulty', msg('Difficulty'), DIFFICULTIES)}
          ${options.renderSwitch('hasGravity', msg('Gravity'), msg('Tiles fall into the gaps. Much harder.'))}
          ${cornerIndexField(store)}
        </section>
        ${topTenCard(msg('Top ten'), unaided)}
        ${helped ? topTenCard(msg('Top ten with help'), helped) : nothing}
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }
}

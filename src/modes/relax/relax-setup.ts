import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { seededRandom } from '../../core/random';
import { facesOn } from '../../games/link/board/board';
import '../../ui/board/link-board';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import { PictureSource } from '../../ui/kit/look/pictures';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { watchServices } from '../../ui/kit/services';
import { roomInPlay, viewInPlay } from '../../ui/play/board-room';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { boardFitting } from './board-size';
import { relaxOnScreen } from './mode-on-screen';
import { dealGently } from './rules';
import { TILE_SIZES, type TileSize, relaxOptionsIn } from './rules/options';

const PREVIEW_SEED = 1;

const sizeName = (tiles: TileSize): string =>
  ({
    medium: msg('Mid-size'),
    large: msg('Large'),
    huge: msg('Very large'),
  })[tiles];

@customElement('relax-setup')
export class RelaxSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'relax', relaxOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () =>
    relaxOnScreen(this.services.store),
  );
  private readonly pictureSource = new PictureSource(this, this.services);
  private readonly box = new ElementSize(this);

  protected override render(): TemplateResult {
    const { options, pictureSource } = this;
    const { tiles, pictures } = options.chosen;
    const size = boardFitting(roomInPlay(this.box), tiles);
    const { board } = dealGently(size, seededRandom(PREVIEW_SEED));
    return html`
      <page-frame preview heading=${msg('Relax')} .action=${this.newGame.action()}>
        <link-board
          picture
          .board=${board}
          .pictures=${pictureSource.forGame(pictures, { faces: facesOn(board), mode: 'relax' })}
          ?turned=${viewInPlay(size, this.box).isTurned}
        ></link-board>
        <section class="card">
          ${options.renderChoice('tiles', msg('Tile size'), TILE_SIZES, { describe: sizeName })}
          ${options.renderPictures(pictures, pictureSource)}
        </section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }
}

import { msg, str } from '@lit/localize';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Mode } from '../../core/mode';
import { seededRandom } from '../../core/random';
import type { Board } from '../../games/link/board/board';
import { openPairs } from '../../games/link/board/links';
import { boardWithOnly } from '../../games/link/review/drill-boards';
import type { Tapes } from '../../store/formats/tapes';
import { marking } from '../../ui/board/link-board';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { PictureSource } from '../../ui/kit/look/pictures';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { ServicesConsumer } from '../../ui/kit/services';
import { plural } from '../../ui/kit/words/word-forms';
import { sightName } from '../../ui/play/link/sight-names';
import { NewGame } from '../../ui/play/new-game';
import { needsIn } from './needs';
import { type Needs, PICTURES } from './rules';
import type { DrillSetup } from './rules/drill';

/** Says what a drill holds, before its minute begins. */
@customElement('drill-setup')
export class DrillSetupScreen extends AppElement {
  static override styles = stylesFrom(cardsCss);

  @property({ attribute: false }) mode!: Mode<DrillSetup>;
  @property({ attribute: false }) tapes!: Tapes;
  /** The id of the game whose stalls come first. */
  @property() first = '';

  private needs!: Needs;
  private example!: Board;
  private readonly services = new ServicesConsumer(this);
  private readonly pictureSource = new PictureSource(this, this.services);
  private readonly newGame = new NewGame(this, this.services, () => this.mode);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('tapes') && !changed.has('first')) return;
    this.needs = needsIn(this.tapes, this.first);
    this.example = boardWithOnly(this.needs.weakest ?? 'two-turns', seededRandom(1));
  }

  protected override render(): TemplateResult {
    const { weakest } = this.needs;
    const stalls = this.needs.stalls.length;
    const [pair] = openPairs(this.example);
    return html`
      <page-frame
        preview
        heading=${msg('Practice', { id: 'drill' })}
        .action=${this.newGame.action(msg('Start'), this.first)}
      >
        <link-board
          picture
          .board=${this.example}
          .joined=${pair}
          .marks=${marking(pair, 'chosen')}
          .pictures=${this.pictureSource.forGame(PICTURES)}
        ></link-board>
        <section class="card centred">
          <h2>${msg('One minute')}</h2>
          <p>${msg('Find any pair, and the next board comes.')}</p>
          ${stalls > 0 ? html`<p class="soft">${plural(stalls, msg(str`With ${stalls} {position|positions} from your stalls, mirrored and with new pictures.`))}</p>` : nothing}
          <p class="soft">
            ${weakest ? msg(str`New positions of your slowest kind: ${sightName(weakest)}.`) : msg('New positions of every kind.')}
          </p>
        </section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }
}

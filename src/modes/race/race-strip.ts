import { msg, str } from '@lit/localize';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { itemAt } from '../../core/lists';
import { type Racer, comingAttacks, hasFinished } from '../../games/link/race/racer';
import { type Racers, placeOf } from '../../games/link/race/standings';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { afterNextFrame } from '../../ui/kit/frames';
import { emoji } from '../../ui/kit/icon';
import { language } from '../../ui/kit/words/locale';
import { styled } from '../../ui/kit/styled';
import { totalPairs } from '../../ui/play/link/link-reading';
import { placeInWords } from '../../ui/play/placing';
import { PROP_WORDS } from '../../ui/play/race/prop-words';
import stripCss from './race-strip.css?inline';
import { racerLook } from './racer-looks';
import { type RaceSetup, YOU, shownStandings } from './rules';

/** In letters. A longer one leaves a narrow lane no track. */
const LONGEST_SHORT_NAME = 8;

/**
 * Each racer's place, face and tiles left. The lanes change places as racers overtake, but keep
 * their order for a screen reader.
 *
 * @cssprop --room - The most height that a lane may take in one column.
 * @attr {boolean} dense - In two columns, which leaves the height to a tall board.
 */
@customElement('race-strip')
export class RaceStrip extends AppElement {
  static override styles = stylesFrom(stripCss);

  @property({ attribute: false }) setup!: RaceSetup;
  @property({ attribute: false }) racers: Racers = [];

  /** The picture follows a frame behind the labels, which leaves a tap's frame to the board. */
  @state() private shown: Racers = [];
  /** By player: whether the latest change of places took them up or down. */
  private shifts: string[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.shown = this.racers;
    else if (changed.has('racers')) afterNextFrame(() => this.catchUp());
  }

  protected override render(): TemplateResult {
    const { racers, shown } = this;
    const [order, shownOrder] = [shownStandings(racers), shownStandings(shown)];
    const half = Math.ceil(racers.length / 2);
    const names = racers.map((_, player) => racerLook(this.setup, player).name);
    const hasLongName = names.some((name) => name.length > LONGEST_SHORT_NAME);
    const lane = (racer: Racer, player: number): TemplateResult => {
      const { tilesLeft } = racer;
      const place = placeInWords(order.indexOf(player) + 1);
      const [seen, index] = [itemAt(shown, player), shownOrder.indexOf(player)];
      const spot = `--index: ${index}; --column: ${Math.floor(index / half)}; --row: ${index % half}`;
      const parts = [seen, index, this.shifts[player], language()];
      return html`
        <div
          class="lane ${player === YOU ? 'own' : ''}"
          role="progressbar"
          aria-label=${msg(str`${itemAt(names, player)}, tiles left`)}
          aria-valuemin="0"
          aria-valuemax=${2 * totalPairs(racer)}
          aria-valuenow=${tilesLeft}
          aria-valuetext=${msg(str`${tilesLeft}, ${place}`)}
          ${styled(spot)}
        >
          ${guard(parts, () => this.renderRunner(seen, player, index + 1, names))}
        </div>
      `;
    };
    return html`
      <div
        class="strip ${hasLongName ? 'long-names' : ''}"
        ${styled(`--racers: ${racers.length}; --half: ${half}`)}
      >
        ${racers.map(lane)}
      </div>
    `;
  }

  private renderRunner(
    racer: Racer,
    player: number,
    place: number,
    names: string[],
  ): TemplateResult {
    const { name, picture } = racerLook(this.setup, player);
    const done = Math.round(100 - (50 * racer.tilesLeft) / totalPairs(racer));
    const [coming] = comingAttacks(racer);
    const sign = coming?.prop ?? (racer.cloud && 'cloud') ?? (racer.isShielded && 'shield');
    return html`
      <span class="place ${this.shifts[player] ?? ''}">${place}</span>
      <span class="name" data-all=${names.join('\n')}>${name}</span>
      <span class="rail">
        <span class="track"><i ${styled(`translate: ${done - 100}%`)}></i></span>
        <span class="runner" ${styled(`translate: ${done}%`)}
          >${emoji(picture)}${sign ? emoji(PROP_WORDS[sign].picture) : nothing}</span
        >
      </span>
      <b class=${hasFinished(racer) ? 'home' : ''}>${racer.tilesLeft}</b>
    `;
  }

  private catchUp(): void {
    const { shown, racers } = this;
    const gains = racers.map((_, player) => placeOf(shown, player) - placeOf(racers, player));
    if (gains.some(Boolean))
      this.shifts = gains.map((gain) => (gain ? (gain > 0 ? 'up' : 'down') : ''));
    this.shown = racers;
  }
}

import { msg, str } from '@lit/localize';
import { type PropertyValues, type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { pairsPlayed } from '../../games/link/play/state';
import { type Racer, comingAttacks, hasFinished } from '../../games/link/race/racer';
import { type Racers, standings } from '../../games/link/race/standings';
import { AppElement, stylesFrom } from '../../ui/base/element';
import { emoji } from '../../ui/base/icon';
import { language } from '../../ui/base/locale';
import { styled } from '../../ui/base/styled';
import { placeInWords } from '../../ui/play/placing';
import { PROP_WORDS } from '../../ui/race/prop-words';
import stripCss from './race-strip.css?inline';
import { racerLook } from './racer-looks';
import { type RaceSetup, YOU } from './rules';

/**
 * Each racer's place, face and tiles left. The lanes slide as racers overtake, and keep their order
 * for a screen reader.
 *
 * @cssprop --room - The most height that a lane may take in one column.
 * @attr {boolean} dense - In two columns, which leaves the height to a tall board.
 */
@customElement('race-strip')
export class RaceStrip extends AppElement {
  static override styles = stylesFrom(stripCss);

  @property({ attribute: false }) setup!: RaceSetup;
  @property({ attribute: false }) racers: Racers = [];

  private order: number[] = [];
  /** Who went up and who went down in the latest change of places. */
  private shifts: string[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    const [before, order] = [this.order, standings(this.racers)];
    this.order = order;
    if (!changed.get('racers')?.length || order.join() === before.join()) return;
    this.shifts = this.racers.map(
      (_, player) =>
        ['up', '', 'down'][Math.sign(order.indexOf(player) - before.indexOf(player)) + 1] ?? '',
    );
  }

  protected override render(): TemplateResult {
    const { racers, order, shifts } = this;
    const lane = (racer: Racer, player: number): unknown => {
      const [index, shift = ''] = [order.indexOf(player), shifts[player]];
      return guard([racer, index, shift, language()], () =>
        this.renderLane(racer, player, index, shift),
      );
    };
    return html`
      <div
        class="strip"
        ${styled(`--racers: ${racers.length}; --half: ${Math.ceil(racers.length / 2)}`)}
      >
        ${racers.map(lane)}
      </div>
    `;
  }

  private renderLane(racer: Racer, player: number, index: number, shift: string): TemplateResult {
    const { name, picture } = racerLook(this.setup, player);
    const { tilesLeft } = racer;
    const tiles = tilesLeft + 2 * pairsPlayed(racer).length;
    const half = Math.ceil(this.racers.length / 2);
    const spot = `--index: ${index}; --column: ${Math.floor(index / half)}; --row: ${index % half}`;
    const [coming] = comingAttacks(racer);
    const sign = coming?.prop ?? (racer.cloud && 'cloud') ?? (racer.isShielded && 'shield');
    return html`
      <div
        class="lane ${player === YOU ? 'own' : ''}"
        role="progressbar"
        aria-label=${msg(str`${name}, tiles left`)}
        aria-valuemin="0"
        aria-valuemax=${tiles}
        aria-valuenow=${tilesLeft}
        aria-valuetext=${msg(str`${tilesLeft}, ${placeInWords(index + 1)}`)}
        ${styled(spot)}
      >
        <span class="place ${shift}">${index + 1}</span>
        <span class="name">${name}</span>
        <span class="rail" ${styled(`--done: ${Math.round(100 - (100 * tilesLeft) / tiles)}%`)}>
          <span class="track"><i></i></span>
          <span class="runner"
            >${emoji(picture)}${sign ? emoji(PROP_WORDS[sign].picture) : ''}</span
          >
        </span>
        <b class=${hasFinished(racer) ? 'home' : ''}>${tilesLeft}</b>
      </div>
    `;
  }
}

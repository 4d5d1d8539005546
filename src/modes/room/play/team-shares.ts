import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import { emoji } from '../../../ui/kit/icon';
import { styled } from '../../../ui/kit/styled';
import { plural } from '../../../ui/kit/words/word-forms';
import type { Seat } from '../rules/seats';
import { type TeamRound, pairsBy } from '../rules/team-round';
import { seatLook } from '../seat-looks';
import sharesCss from './team-shares.css?inline';

/** How many pairs each of a team has taken, and how much of the board that is. */
@customElement('team-shares')
export class TeamShares extends AppElement {
  static override styles = stylesFrom(sharesCss);

  @property({ attribute: false }) round!: TeamRound;
  @property({ attribute: false }) seats: readonly Seat[] = [];
  @property({ attribute: false }) own = 0;
  /** Gives what lies over a seat's animal. */
  @property({ attribute: false }) over: ((seat: number) => unknown) | undefined;
  @property({ type: Boolean, reflect: true }) named = false;

  protected override render(): TemplateResult {
    const { round } = this;
    const total = round.takers.length + round.state.tilesLeft / 2;
    const members = this.seats
      .map((seat) => ({ ...seat, ...seatLook(seat, this.own), pairs: pairsBy(round, seat.id) }))
      .filter(({ presence, pairs }) => presence !== 'gone' || pairs > 0);
    return html`
      <ul>
        ${members.map(({ id, name, picture, colour, pairs, isAway }) => {
          const words = plural(pairs, msg(str`${name}: ${pairs} {pair|pairs}`));
          return html`<li class=${isAway ? 'away' : ''} ${styled(`--colour: ${colour}`)}>
            <span class="animal">${emoji(picture)}${this.over?.(id)}</span>
            ${this.named ? html`<span class="name" dir="auto" aria-hidden="true">${name}</span>` : nothing}
            <b aria-hidden="true">${pairs}</b>
            <span class="spoken">${words} ${isAway ? msg('Away') : nothing}</span>
          </li>`;
        })}
      </ul>
      <div class="bar">
        ${members.map(({ colour, pairs }) => html`<i ${styled(`width: ${(100 * pairs) / total}%; background: ${colour}`)}></i>`)}
      </div>
    `;
  }
}

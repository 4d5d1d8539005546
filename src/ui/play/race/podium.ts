import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../kit/element';
import { emoji } from '../../kit/icon';
import { formatRaceTime } from '../../kit/words/race-time';
import { placeInWords } from '../placing';
import podiumCss from './podium.css?inline';

export interface Finisher {
  readonly name: string;
  readonly picture: string;
  readonly isOwn: boolean;
  /** Undefined for a player who did not finish. */
  readonly timeMs: number | undefined;
  /** Stands in the place of a missing time. Without it, the player gave up. */
  readonly note?: string;
  readonly combo: number;
}

/** The first three on their steps, and the others below. */
@customElement('race-podium')
export class Podium extends AppElement {
  static override styles = stylesFrom(podiumCss);

  /** The winner first. */
  @property({ attribute: false }) finishers: readonly Finisher[] = [];
  /** Some rivals were still racing as the player's race ended. */
  @property({ type: Boolean }) playedOut = false;

  protected override render(): TemplateResult {
    return html`<ol>
        ${this.finishers.map(renderFinisher)}
      </ol>
      ${this.playedOut ? html`<p class="soft">${msg('Your rivals played on to the end.')}</p>` : nothing}`;
  }
}

function renderFinisher(finisher: Finisher, index: number): TemplateResult {
  const { name, picture, isOwn, timeMs, combo, note = msg('Gave up') } = finisher;
  return html`
    <li class="${index < 3 ? 'step' : 'row'} ${isOwn ? 'own' : ''}">
      <span class="spoken">${placeInWords(index + 1)}</span>
      <b class="place" aria-hidden="true">${index + 1}</b>
      ${emoji(picture)}
      <b class="name" dir="auto">${name}</b>
      <span class="time">${timeMs === undefined ? note : formatRaceTime(timeMs)}</span>
      <small class="soft">${combo > 0 ? msg(str`Combo ×${combo}`) : nothing}</small>
    </li>
  `;
}

import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { itemAt } from '../../../core/lists';
import { openPairs } from '../../../games/link/board/links';
import type { LinkController } from '../../../games/link/play/controller';
import type { MeterReading } from '../../../games/link/race/meter';
import { type Prop, type Slot, isAttack } from '../../../games/link/race/props';
import { type RacingMatch, isUnderWay } from '../../../games/link/race/side';
import type { RacingTerms } from '../../../games/link/race/terms';
import { announce } from '../../kit/words/announcer';
import { AppElement, stylesFrom } from '../../kit/element';
import { emoji } from '../../kit/icon';
import { styled } from '../../kit/styled';
import { plural } from '../../kit/words/word-forms';
import { KeyListener, isShortcut, keyName } from '../../input/key-listener';
import buttonCss from './prop-button.css?inline';
import { PROP_WORDS, howToEarnProps } from './prop-words';

export interface Seat {
  readonly match: RacingMatch;
  readonly player: number;
  readonly controller: LinkController;
  /** By slot. */
  readonly keys: readonly string[];
  readonly aim: number | undefined;
}

/** The keys of a player's slots, and of a second player's at the same keyboard. */
export const PROP_KEYS = [
  ['1', '2'],
  ['8', '9'],
] as const;

/**
 * One of a racer's two slots: a prop, the meter, or nothing. It keeps its size and place.
 *
 * @fires notice - The detail says why nothing was used.
 */
@customElement('prop-button')
export class PropButton extends AppElement {
  static override styles = stylesFrom(buttonCss);

  @property({ attribute: false }) seat!: Seat;
  @property({ attribute: false }) index: Slot = 0;
  @property({ attribute: false }) prop: Prop | undefined;
  @property({ attribute: false }) meter: MeterReading | undefined;

  constructor() {
    super();
    new KeyListener(this, (event) => {
      if (keyName(event) === this.key && !event.repeat && !isShortcut(event)) this.use();
    });
  }

  protected override render(): TemplateResult {
    const { prop, meter } = this;
    const words = prop && PROP_WORDS[prop];
    const held = words && html`${keyed(words, emoji(words.picture))}<span>${words.name()}</span>`;
    return html`
      <button
        class="button ${held ? 'raised' : 'meter'}"
        data-quick
        ?hidden=${!held && !meter}
        aria-keyshortcuts=${this.key}
        @click=${this.use}
      >
        ${held ?? (meter && renderMeter(meter))}
      </button>
    `;
  }

  private get key(): string {
    return this.seat.keys[this.index] ?? '';
  }

  private use(): void {
    const { seat, prop, index: slot } = this;
    const { match, player, controller, aim } = seat;
    if (!isUnderWay(match)) return;
    // A compass takes the chosen tile if it can, so that the tap on that is not lost.
    const open = prop === 'compass' ? openPairs(controller.state.board) : [];
    const pair = open.find((each) => each.includes(controller.chosen ?? -1)) ?? open[0];
    const isAimed = prop && isAttack(prop) && aim !== undefined;
    const details = { ...(pair && { pair }), ...(isAimed && { target: aim }) };
    if (match.play({ player, move: { type: 'prop', slot, ...details } })) return;
    const refusal = refusalOf(prop, itemAt(match.state, player).terms);
    this.send('notice', refusal);
    announce(refusal);
  }
}

function renderMeter({ share, pairsToGo }: MeterReading): TemplateResult {
  return html`<span class="ring" ${styled(`--share: ${share}turn`)}></span>
    <span class="spoken">${msg('Next prop')}</span>
    <span>${plural(pairsToGo, msg(str`${pairsToGo} more {pair|pairs}`))}</span>`;
}

function refusalOf(prop: Prop | undefined, terms: RacingTerms): string {
  if (!prop) return howToEarnProps(terms);
  return prop === 'shield' ? msg('Your shield is up.') : msg('Nobody is left to attack.');
}

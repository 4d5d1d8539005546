import { msg } from '@lit/localize';
import emptyIcon from 'icon:circle-dashed';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { itemAt } from '../../../core/lists';
import { openPairs } from '../../../games/link/board/links';
import type { LinkController } from '../../../games/link/play/controller';
import type { Prop, Slot } from '../../../games/link/race/props';
import { type RacingMatch, isUnderWay } from '../../../games/link/race/side';
import type { RacingTerms } from '../../../games/link/race/terms';
import { announce } from '../../kit/words/announcer';
import { AppElement, stylesFrom } from '../../kit/element';
import { emoji, icon } from '../../kit/icon';
import { KeyListener, isShortcut, keyName } from '../../input/key-listener';
import buttonCss from './prop-button.css?inline';
import { PROP_WORDS, howToEarnProps } from './prop-words';

export interface Seat {
  readonly match: RacingMatch;
  readonly player: number;
  readonly controller: LinkController;
}

/** The keys of the first player's slots, and of the second's. */
export const PROP_KEYS = [
  ['1', '2'],
  ['8', '9'],
] as const;

/**
 * One of a racer's two slots.
 *
 * @fires notice - The detail says why nothing was used.
 */
@customElement('prop-button')
export class PropButton extends AppElement {
  static override styles = stylesFrom(buttonCss);

  @property({ attribute: false }) seat!: Seat;
  @property({ attribute: false }) index: Slot = 0;
  @property({ attribute: false }) prop: Prop | undefined;

  constructor() {
    super();
    new KeyListener(this, (event) => {
      if (keyName(event) === this.key && !event.repeat && !isShortcut(event)) this.use();
    });
  }

  protected override render(): TemplateResult {
    const words = this.prop && PROP_WORDS[this.prop];
    return html`
      <button
        class="button raised"
        data-quick
        aria-keyshortcuts=${this.key}
        aria-disabled=${words ? 'false' : 'true'}
        @click=${this.use}
      >
        ${words ? keyed(words, emoji(words.picture)) : icon(emptyIcon)}
        <span>${words?.name() ?? msg('No prop')}</span>
      </button>
    `;
  }

  private get key(): string {
    return PROP_KEYS[this.seat.player]?.[this.index] ?? '';
  }

  private use(): void {
    const { seat, prop, index: slot } = this;
    const { match, player, controller } = seat;
    if (!isUnderWay(match)) return;
    // A compass takes the chosen tile if it can, so that the tap on that is not lost.
    const open = prop === 'compass' ? openPairs(controller.state.board) : [];
    const pair = open.find((each) => each.includes(controller.chosen ?? -1)) ?? open[0];
    if (match.play({ player, move: { type: 'prop', slot, ...(pair && { pair }) } })) return;
    const refusal = refusalOf(prop, itemAt(match.state, player).terms);
    this.send('notice', refusal);
    announce(refusal);
  }
}

function refusalOf(prop: Prop | undefined, terms: RacingTerms): string {
  if (!prop) return howToEarnProps(terms);
  return prop === 'shield' ? msg('Your shield is up.') : msg('Nobody is left to attack.');
}

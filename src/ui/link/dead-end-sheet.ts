import { msg, str } from '@lit/localize';
import rewindIcon from 'icon:rewind';
import restartIcon from 'icon:rotate-ccw';
import shuffleIcon from 'icon:shuffle';
import undoIcon from 'icon:undo-2';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { itemAt } from '../../core/lists';
import { cellAt, faceOf } from '../../games/link/board/board';
import type { DeadEnd } from '../../games/link/play/controller';
import { AppElement, stylesFrom } from '../base/element';
import { paragraph } from '../base/format';
import type { Pictures } from '../base/pictures';
import '../board/board-picture';
import type { Action } from '../kit/action';
import { sheet } from '../kit/sheet';
import { menuAction } from '../play/result-parts';
import deadEndCss from './dead-end-sheet.css?inline';

/**
 * Offers the ways out of a dead end.
 *
 * @fires rewind
 * @fires shuffle
 * @fires undo
 * @fires restart
 * @fires dismiss
 */
@customElement('dead-end-sheet')
export class DeadEndSheet extends AppElement {
  static override styles = stylesFrom(deadEndCss);

  @property({ attribute: false }) deadEnd!: DeadEnd;
  @property({ attribute: false }) pictures!: Pictures;
  @property({ type: Boolean }) canUndo = false;
  @property({ type: Boolean }) turned = false;

  protected override render(): unknown {
    const { rewind, losingStep } = this.deadEnd;
    const picture =
      losingStep &&
      html`<board-picture
        .board=${losingStep.before}
        .pair=${losingStep.move.pair}
        .pictures=${this.pictures}
        ?turned=${this.turned}
      ></board-picture>`;
    // Reversed, Undo and Shuffle lie over the tools of the same name, where a second tap lands.
    const actions = this.actions();
    return sheet({
      title: msg('No moves left'),
      lead: this.explanation(),
      body:
        picture || rewind === 'searching' ? html`<div class="evidence">${picture}</div>` : nothing,
      buttons: [{ ...itemAt(actions, 0), kind: 'primary' }, { row: actions.slice(1).reverse() }],
      dismiss: () => this.send('dismiss'),
    });
  }

  private actions(): Action[] {
    const { rewind, shuffle } = this.deadEnd;
    const sending = (type: string, label: string, icon: string): Action => ({
      label,
      icon,
      run: () => this.send(type),
    });
    const actions = [
      rewind !== 'none' && sending('rewind', msg('Rewind'), rewindIcon),
      shuffle === 'offered' || shuffle === 'failed'
        ? sending('shuffle', msg('Shuffle for free'), shuffleIcon)
        : sending('restart', msg('Restart'), restartIcon),
      this.canUndo && sending('undo', msg('Undo'), undoIcon),
      // On a board that can never be won, the other ways out all lead back here.
      shuffle === 'hopeless' && menuAction(),
    ];
    return actions.filter((action) => action !== false);
  }

  private explanation(): string {
    const { rewind, shuffle, losingStep } = this.deadEnd;
    if (shuffle === 'hopeless') return msg('No shuffle can make this board winnable.');
    if (shuffle === 'failed' || rewind === 'failed') return msg('That did not work. Try again.');
    if (rewind === 'searching') return msg('Looking for the last position that can be won…');
    if (rewind === 'none') return msg('No earlier position is known to be winnable.');
    if (!losingStep) return msg('Rewind goes back to a position that can be won.');
    const name = this.pictures.name(faceOf(cellAt(losingStep.before, losingStep.move.pair[0])));
    const finding =
      rewind.pairs === 1
        ? msg(str`Your last pair (${name}) lost the board.`)
        : msg(str`This pair (${name}) lost the board, ${rewind.pairs} pairs ago.`);
    return paragraph(finding, msg('Knowing this counts as help.'));
  }
}

import { msg, str } from '@lit/localize';
import rewindIcon from 'icon:rewind';
import restartIcon from 'icon:rotate-ccw';
import shuffleIcon from 'icon:shuffle';
import undoIcon from 'icon:undo-2';
import { type PropertyValues, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Rewind } from '../../games/link/solve/adviser';
import { type Board, type Pair, cellAt, faceOf } from '../../games/link/board/board';
import { pairsPlayed } from '../../games/link/play/state';
import { Part, stylesFrom } from '../base/element';
import type { Pictures } from '../base/pictures';
import { type Action, actionButton, actionRow, sheet } from '../parts/sheet';
import { menuAction } from '../play/result-parts';
import sheetCss from '../styles/sheet.css?inline';
import './board-picture';
import deadEndCss from './dead-end-sheet.css?inline';
import type { LinkSession, LinkTools } from './link-tools';

/** The pair that turned a winnable board into a lost one. */
export interface Blame {
  readonly board: Board;
  readonly pair: Pair;
}

/**
 * Offers the ways out of a dead end.
 *
 * @fires blame - The player rewinds; the detail is the losing pair, if that is known.
 * @fires dismiss
 * @fires restart
 */
@customElement('dead-end-sheet')
export class DeadEndSheet extends Part {
  static override styles = stylesFrom(sheetCss, deadEndCss);

  @property({ attribute: false }) session!: LinkSession;
  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) tools!: LinkTools;
  @property({ attribute: false }) pictures!: Pictures;
  @property({ type: Boolean }) unshuffleable = false;

  @state() private rewind: Rewind | 'none' | undefined;
  private searching: Promise<unknown> | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('board')) return;
    this.rewind = pairsPlayed(this.session.state).length === 0 ? 'none' : undefined;
    this.searching = this.tools.advice.rewind().then((rewind) => (this.rewind = rewind));
  }

  protected override render(): unknown {
    const [first, ...others] = this.actions();
    const blame = this.blame();
    const picture =
      blame &&
      html`<board-picture
        .board=${blame.board}
        .pair=${blame.pair}
        .pictures=${this.pictures}
      ></board-picture>`;
    const shown = this.rewind === undefined || blame;
    return sheet({
      title: msg('No moves left'),
      lead: this.explanation(blame),
      dismiss: () => this.send('dismiss'),
      body: html`
        ${shown ? html`<div class="evidence">${picture}</div>` : nothing}
        ${first && actionButton(first, 'primary')} ${actionRow(others)}
      `,
    });
  }

  private actions(): Action[] {
    const { terms } = this.session.state;
    const steps = pairsPlayed(this.session.state);
    const canShuffle = terms.shuffleCost !== undefined && !this.unshuffleable;
    const actions = [
      this.rewind !== 'none' && {
        label: msg('Rewind'),
        icon: rewindIcon,
        run: () => void this.stepBack(),
      },
      canShuffle && {
        label: msg('Shuffle for free'),
        icon: shuffleIcon,
        run: () => this.tools.shuffle(),
      },
      !canShuffle && { label: msg('Restart'), icon: restartIcon, run: () => this.send('restart') },
      steps.length > 0 && { label: msg('Undo'), icon: undoIcon, run: () => this.tools.undo() },
      // On a board that can never be won, the other ways out all lead back here.
      this.unshuffleable && menuAction(),
    ];
    return actions.filter((action) => action !== false);
  }

  private explanation(blame: Blame | undefined): string {
    const { rewind } = this;
    if (this.unshuffleable) return msg('No shuffle can make this board winnable.');
    if (rewind === undefined) return msg('Looking for the last position that can be won…');
    if (rewind === 'none') return msg('No earlier position is known to be winnable.');
    if (!blame) return msg('Rewind goes back to a position that can be won.');
    const name = this.pictures.name(faceOf(cellAt(blame.board, blame.pair[0])));
    return rewind.pairs === 1
      ? msg(str`Your last pair (${name}) lost the board.`)
      : msg(str`This pair (${name}) lost the board, ${rewind.pairs} pairs ago.`);
  }

  private blame(): Blame | undefined {
    const { rewind } = this;
    if (typeof rewind !== 'object' || !rewind.isProved) return undefined;
    const step = pairsPlayed(this.session.state).at(-rewind.pairs);
    return step && { board: step.before, pair: step.move.pair };
  }

  /** A tap that comes before the answer waits for it. */
  private async stepBack(): Promise<void> {
    await this.searching;
    if (typeof this.rewind !== 'object' || this.session.state.board !== this.board) return;
    this.send('blame', this.blame());
    this.session.play({ type: 'rewind', pairs: this.rewind.pairs });
  }
}

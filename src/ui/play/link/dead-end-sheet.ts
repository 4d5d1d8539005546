import { msg, str } from '@lit/localize';
import rewindIcon from 'icon:rewind';
import restartIcon from 'icon:rotate-ccw';
import shuffleIcon from 'icon:shuffle';
import showIcon from 'icon:eye';
import undoIcon from 'icon:undo-2';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { itemAt } from '../../../core/lists';
import { cellAt, isBurntOut } from '../../../games/link/board/board';
import type { LinkController } from '../../../games/link/play/controller';
import { type DeadEnd, DeadEnds } from '../../../games/link/play/dead-ends';
import type { PairStep } from '../../../games/link/play/history';
import { pairsPlayed } from '../../../games/link/play/state';
import { AppElement, stylesFrom } from '../../kit/element';
import { paragraph } from '../../kit/words/format';
import type { Pictures } from '../../kit/look/pictures';
import { styled } from '../../kit/styled';
import { Subscription } from '../../kit/subscription';
import { plural } from '../../kit/words/word-forms';
import { marking } from '../../board/link-board';
import { faceName } from '../../board/tile-words';
import { QuietGate } from '../../input/quiet-gate';
import { type Action, helpAction } from '../../kit/parts/action';
import { sheet } from '../../kit/parts/sheet';
import { menuAction } from '../result-parts';
import deadEndCss from './dead-end-sheet.css?inline';

/**
 * Offers the ways out whenever a controller's board is at a dead end.
 *
 * @fires cover
 * @fires restart
 */
@customElement('dead-end-sheet')
export class DeadEndSheet extends AppElement {
  static override styles = stylesFrom(deadEndCss);

  @property({ attribute: false }) controller!: LinkController;
  @property({ attribute: false }) pictures!: Pictures;
  @property({ type: Boolean }) turned = false;

  private deadEnds!: DeadEnds;
  private disconnect: (() => void) | undefined;
  private readonly gate = new QuietGate(this);

  constructor() {
    super();
    new Subscription(this, () => this.controller.changed);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.deadEnds = new DeadEnds(this.controller);
    this.disconnect = this.deadEnds.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.disconnect?.();
  }

  protected override willUpdate(): void {
    const { gate, deadEnds } = this;
    const { current } = deadEnds;
    const wasOpen = gate.isOpen;
    gate.update(current !== undefined, current?.isAskedFor ?? false);
    if (gate.isOpen !== wasOpen) this.send('cover', gate.isOpen);
  }

  protected override render(): unknown {
    const deadEnd = this.deadEnds.current;
    if (!deadEnd || !this.gate.isOpen) return nothing;
    const { losingStep, showsLosingPair } = deadEnd;
    const showMe = helpAction(msg('Show me'), showIcon, () => this.deadEnds.showLosingPair());
    const actions = this.actions(deadEnd);
    return sheet({
      title: msg('No moves left'),
      lead: paragraph(
        this.controller.state.board.cells.some(isBurntOut) && msg('A fuse has burnt out.'),
        this.explanation(deadEnd),
      ),
      body: losingStep && showsLosingPair ? this.renderLosingPair(losingStep) : nothing,
      buttons: [
        { ...itemAt(actions, 0), kind: 'primary' },
        { row: [...actions.slice(1), ...(losingStep && !showsLosingPair ? [showMe] : [])] },
      ],
      dismiss: () => this.deadEnds.dismiss(),
    });
  }

  private renderLosingPair({ before, move }: PairStep): TemplateResult {
    return html`
      <div class="evidence" ${styled(`--rows: ${this.turned ? before.width : before.height}`)}>
        <link-board
          picture
          .board=${before}
          .joined=${move.pair}
          .marks=${marking(move.pair, 'wrong')}
          .pictures=${this.pictures}
          ?turned=${this.turned}
        ></link-board>
      </div>
    `;
  }

  private actions({ rewind, shuffle }: DeadEnd): Action[] {
    const { controller, deadEnds } = this;
    const hasMoved = controller.state.history.done.length > 0;
    const canUndo = pairsPlayed(controller.state).length > 0;
    const restart = { label: msg('Restart'), icon: restartIcon, run: () => this.send('restart') };
    const actions = [
      rewind !== 'none' && helpAction(msg('Rewind'), rewindIcon, () => void deadEnds.rewind()),
      canUndo && { label: msg('Undo'), icon: undoIcon, run: () => controller.undo() },
      shuffle === 'offered' || shuffle === 'failed'
        ? helpAction(msg('Shuffle'), shuffleIcon, () => void controller.shuffle())
        : hasMoved && restart,
      // On a board that can never be won, the other ways out all lead back here.
      (shuffle === 'hopeless' || (shuffle === 'not-offered' && !hasMoved)) && menuAction(),
    ];
    return actions.filter((action) => action !== false);
  }

  private explanation({ rewind, shuffle, losingStep, showsLosingPair }: DeadEnd): string {
    if (shuffle === 'hopeless') return msg('No shuffle can make this board winnable.');
    if (shuffle === 'failed' || rewind === 'failed') return msg('That did not work. Try again.');
    if (rewind === 'searching') return msg('Looking for the last position that can be won…');
    if (rewind === 'none') return msg('No earlier position is known to be winnable.');
    if (!losingStep || !showsLosingPair)
      return msg('Rewind goes back to a position that can be won.');
    const name = faceName(cellAt(losingStep.before, losingStep.move.pair[0]), this.pictures);
    return rewind.pairs === 1
      ? msg(str`Your last pair (${name}) lost the board.`)
      : plural(
          rewind.pairs,
          msg(str`This pair (${name}) lost the board, ${rewind.pairs} {pair|pairs} ago.`),
        );
  }
}

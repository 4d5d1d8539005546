import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Moved } from '../../core/match';
import {
  type Board,
  type Pair,
  STONE,
  cellAt,
  faceOf,
  isFrozen,
  isTile,
} from '../../games/link/board/board';
import type { LinkController, PlayEvent } from '../../games/link/play/controller';
import { type LinkMove, type LinkState, pairsPlayed } from '../../games/link/play/state';
import { announce } from '../base/announcer';
import { ServicesConsumer } from '../base/context';
import { AppElement, stylesFrom } from '../base/element';
import { type FeedbackName, giveFeedback } from '../base/feedback';
import type { Pictures } from '../base/pictures';
import { Subscription } from '../base/subscription';
import './board-tiles';
import type { BoardTiles } from './board-tiles';
import { type CellContent, type CellGrid, positionInWords } from './cell-grid';
import fillCss from './fill-box.css?inline';
import type { GridView } from './grid-view';
import { refusalInWords } from './refusal-words';

/**
 * The view of a `LinkController`: it hands over the taps, and shows, sounds and speaks what follows.
 *
 * @fires notice - The detail is a line to show beside the board, or null to take that away.
 * @fires turn - The detail says whether the board lies turned.
 */
@customElement('link-board')
export class LinkBoard extends AppElement {
  static override styles = stylesFrom(fillCss);

  @property({ attribute: false }) controller!: LinkController;
  @property({ attribute: false }) pictures!: Pictures;
  @property() label = '';
  /** A paused board has no cells and shows no faces. */
  @property({ type: Boolean }) paused = false;
  /** Pairs show no points. */
  @property({ type: Boolean }) unscored = false;
  /** Another plays it, so it has no cells and says nothing. */
  @property({ type: Boolean }) watched = false;

  @query('cell-grid') private grid!: CellGrid;
  @query('board-tiles') private tiles!: BoardTiles | null;
  @state() private view: GridView | undefined;
  private readonly services = new ServicesConsumer(this);

  constructor() {
    super();
    new Subscription(this, () => this.controller.changed);
    new Subscription(this, () => this.controller.events, this.onEvent);
  }

  override focus(): void {
    void this.updateComplete.then(() => this.grid.focus());
  }

  protected override render(): TemplateResult {
    const { controller, view } = this;
    const hasCells = !this.paused && !this.watched;
    return html`
      <cell-grid
        label=${this.label}
        .size=${controller.state.board}
        .contentAt=${hasCells ? (place: number) => this.contentAt(place) : undefined}
        .chosen=${controller.chosen}
        @pick=${({ detail }: CustomEvent<number>) => controller.pick(detail)}
        @fit=${this.onFit}
      >
        ${view ? this.renderTiles(view) : nothing}
      </cell-grid>
    `;
  }

  private renderTiles(view: GridView): TemplateResult {
    const { state, chosen, marked } = this.controller;
    return html`
      <board-tiles
        .board=${state.board}
        .view=${view}
        .pictures=${this.paused ? undefined : this.pictures}
        .chosen=${chosen}
        .marked=${marked && this.watched ? ({ ...marked, mark: 'chosen' } as const) : marked}
      ></board-tiles>
    `;
  }

  private contentAt(place: number): CellContent {
    const { board, hint } = this.controller.state;
    const cell = cellAt(board, place);
    if (!isTile(cell)) return { name: cell === STONE ? msg('Stone') : msg('Empty') };
    const name = this.pictures.name(faceOf(cell));
    if (isFrozen(cell)) return { name, remark: msg('frozen') };
    return hint?.includes(place) ? { name, remark: msg('hint') } : { name };
  }

  private onFit({ detail: view }: CustomEvent<GridView>): void {
    this.view = view;
    this.send('turn', view.isTurned);
  }

  private readonly onEvent = (event: PlayEvent): void => {
    switch (event.type) {
      case 'chosen':
        return this.giveFeedback('pick');
      case 'released':
        return this.giveFeedback('release');
      case 'refused':
        if (event.places.length > 0) this.giveFeedback('refuse');
        this.tiles?.shake(event.places);
        return this.notify(refusalInWords(event.reason, this.controller.state.terms));
      case 'moved':
        return this.watched ? this.showWatchedMove(event) : this.showMove(event);
    }
  };

  private showWatchedMove({ move, before }: Moved<LinkState, LinkMove>): void {
    if (move.type !== 'pair') return;
    this.tiles?.showClear({ before: before.board, pair: move.pair, flourish: 'match' });
    this.giveFeedback('match');
  }

  private showMove({ move, before, after }: Moved<LinkState, LinkMove>): void {
    if (move.type === 'help') return;
    this.send('notice');
    switch (move.type) {
      case 'pair':
        return this.showPair(move.pair, before, after);
      case 'hint':
        return this.showHint(move.pair, after.board);
      case 'shuffle':
        this.giveFeedback('shuffle');
        return this.notify(
          before.isDeadEnd ? msg('No moves left. Shuffled for free.') : msg('Shuffled.'),
        );
      case 'undo':
        this.giveFeedback('release');
        return announce(msg('Pair taken back.'));
      case 'rewind':
        this.giveFeedback('tool');
        return this.notify(
          this.controller.marked?.mark === 'wrong'
            ? msg('You can win from here, but not with the marked pair.')
            : msg('You can win from here.'),
        );
      case 'extra-time':
        this.giveFeedback('tool');
        return announce(msg('Time added.'));
    }
  }

  /** A combo and a last pair get more. */
  private showPair(pair: Pair, before: LinkState, after: LinkState): void {
    const { tilesLeft, combo } = after;
    const [isLast, isCombo] = [tilesLeft === 0, combo.length > 1];
    const repaid = before.pointsOwed - after.pointsOwed;
    const points = `+${(pairsPlayed(after).at(-1)?.points ?? 0) - repaid}`;
    const gain = isCombo ? `×${combo.length} ${points}` : points;
    this.tiles?.showClear({
      before: before.board,
      pair,
      flourish: isLast ? 'last' : isCombo ? 'combo' : 'match',
      caption: this.unscored ? undefined : gain,
    });
    this.giveFeedback(isLast ? 'lastPair' : 'match', combo.length - 1);

    const name = this.pictures.name(faceOf(cellAt(before.board, pair[0])));
    announce(isLast ? msg('Board cleared') : msg(str`${name} linked. ${tilesLeft} tiles left.`));
    if (before.terms.teaches && !before.hasPaired) {
      this.notify(msg('Equal tiles link by a line with at most two turns.'));
    }
  }

  private showHint(pair: Pair, board: Board): void {
    const { view } = this;
    const name = this.pictures.name(faceOf(cellAt(board, pair[0])));
    const [first, second] = pair.map((place) => view && positionInWords(view, place));
    const { verdict, state } = this.controller;
    const isSafe = verdict === 'winnable' || state.terms.atDeadEnd === 'shuffle';
    const doubt = isSafe ? undefined : msg('This hint is unproved: it may not lead to a win.');
    this.giveFeedback('tool');
    this.send('notice', doubt);
    announce(`${msg(str`Try ${name}: ${first} and ${second}.`)} ${doubt ?? ''}`);
  }

  private notify(text: string): void {
    this.send('notice', text);
    announce(text);
  }

  private giveFeedback(name: FeedbackName, rise?: number): void {
    giveFeedback(this.services.store, name, rise);
  }
}

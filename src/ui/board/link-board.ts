import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Moved } from '../../core/match';
import {
  type Board,
  type Pair,
  STONE,
  cellAt,
  idOf,
  isFaceDown,
  isLocked,
  isTile,
  placesWhere,
} from '../../games/link/board/board';
import { blockedRoute } from '../../games/link/board/blocked-route';
import { findRoute } from '../../games/link/board/links';
import type { LinkController, PlayEvent, Refusal } from '../../games/link/play/controller';
import { type LinkMove, type LinkState, pairsPlayed } from '../../games/link/play/state';
import { announce } from '../kit/words/announcer';
import { ServicesConsumer } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { type FeedbackName, giveFeedback } from '../kit/device/feedback';
import { paragraph } from '../kit/words/format';
import type { Pictures } from '../kit/look/pictures';
import { Subscription } from '../kit/subscription';
import { plural } from '../kit/words/word-forms';
import type { Arrow, Mark, PairEffect } from '../painter/scene';
import type { Drawing } from './board-canvas';
import { type CellContent, type CellGrid, positionInWords } from './cell-grid';
import { tierOf } from './combo-tiers';
import fillCss from './fill-box.css?inline';
import type { GridView } from './grid-view';
import { lessonInWords } from './lesson-words';
import { arrowsOf, flowOf, pictureOn, piecesOf, routeIn } from './link-drawing';
import { refusalInWords } from './refusal-words';
import { faceName, remarkOn, seenName } from './tile-words';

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
  /** The places of the tiles that a teaching line speaks of. */
  @property({ attribute: false }) taught: readonly number[] | undefined;
  /** The places of the tiles whose faces a cloud hides. */
  @property({ attribute: false }) clouded: readonly number[] | undefined;
  /** Takes the taps in the place of the controller. */
  @property({ attribute: false }) takeTap: ((place: number) => void) | undefined;
  /** A paused board has no cells and shows no faces. */
  @property({ type: Boolean }) paused = false;
  /** Pairs show no points. */
  @property({ type: Boolean }) unscored = false;
  /** Another plays it, so it has no cells and says nothing. */
  @property({ type: Boolean }) watched = false;
  @property({ type: Boolean }) upsideDown = false;
  @property({ type: Boolean }) mirrored = false;

  @query('cell-grid') private grid!: CellGrid;
  private view: GridView | undefined;
  private lastMove: LinkMove | undefined;
  private arrows: Arrow[] = [];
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
    const { controller } = this;
    const hasCells = !this.paused && !this.watched;
    return html`
      <cell-grid
        label=${this.label}
        .size=${controller.state.board}
        .pictures=${this.pictures}
        .drawingIn=${(view: GridView) => this.drawingIn(view)}
        .contentAt=${hasCells ? (place: number) => this.contentAt(place) : undefined}
        .chosen=${controller.chosen}
        ?zooms=${!this.paused}
        ?upsideDown=${this.upsideDown}
        ?mirrored=${this.mirrored}
        @pick=${({ detail }: CustomEvent<number>) => (this.takeTap ? this.takeTap(detail) : controller.pick(detail))}
        @fit=${this.onFit}
      ></cell-grid>
    `;
  }

  protected override updated(): void {
    this.showNewRule();
  }

  private drawingIn(view: GridView): Drawing {
    const { state, chosen, marked, twins, lesson } = this.controller;
    const markAt = (place: number): Mark | undefined => {
      if (place === chosen) return 'chosen';
      if (marked?.pair.includes(place)) return this.watched ? 'chosen' : marked.mark;
      if (twins.includes(place)) return 'twin';
      return this.taught?.includes(place) ? 'taught' : undefined;
    };
    const taught = marked?.mark === 'taught' ? lesson?.example : undefined;
    return {
      pieces: piecesOf(state.board, view, this.pictures, markAt, this.clouded),
      hiddenFaces: state.board.cells
        .filter(isFaceDown)
        .flatMap((tile) => pictureOn(tile, this.pictures) ?? []),
      hidesFaces: this.paused,
      arrows: this.arrows,
      line: taught && { kind: 'lesson', corners: routeIn(view, taught.route) },
    };
  }

  /** Once for each way to slide, the tiles show it before they are touched. */
  private showNewRule(): void {
    const { store } = this.services;
    const { seenRules } = store.settings;
    const { rule, board } = this.controller.state;
    if (!this.view || this.paused || rule === 'still' || seenRules.includes(rule)) return;
    this.grid.show((view) => flowOf(rule, board, view));
    store.changeSettings({ seenRules: [...seenRules, rule] });
  }

  private contentAt(place: number): CellContent {
    const { board, hint } = this.controller.state;
    const cell = cellAt(board, place);
    if (!isTile(cell)) return { name: cell === STONE ? msg('Stone') : msg('Empty'), isIdle: true };
    if (this.clouded?.includes(place)) return { name: msg('Cloud') };
    const name = (place === this.controller.chosen ? faceName : seenName)(cell, this.pictures);
    return { name, remark: remarkOn(cell, hint?.includes(place) ?? false) };
  }

  private onFit({ detail: view }: CustomEvent<GridView>): void {
    this.view = view;
    this.arrows = arrowsOf(this.controller.state.rule, view);
    this.showNewRule();
    this.send('turn', view.isTurned);
  }

  private readonly onEvent = (event: PlayEvent): void => {
    switch (event.type) {
      case 'chosen':
        return this.giveFeedback('pick');
      case 'released':
        return this.giveFeedback('release');
      case 'stuck':
        return;
      case 'refused':
        return this.showRefusal(event.reason, event.places);
      case 'moved':
        return this.watched ? this.showWatchedMove(event) : this.showMove(event);
    }
  };

  private showRefusal(reason: Refusal, places: readonly number[]): void {
    const { board, terms } = this.controller.state;
    const [first, second] = places;
    this.notify(refusalInWords(reason, terms));
    if (first === undefined) return;
    this.giveFeedback('refuse');
    this.grid.show(() => ({ type: 'shake', ids: places.map((at) => idOf(cellAt(board, at))) }));
    if (second === undefined) return;
    this.grid.show((view) => ({
      type: 'blocked',
      route: routeIn(view, blockedRoute(board, [first, second])),
    }));
  }

  private showWatchedMove({ move, before }: Moved<LinkState, LinkMove>): void {
    if (move.type !== 'pair') return;
    this.showLink(move.pair, before.board, { tier: 0, isLast: false });
    this.giveFeedback('match');
  }

  private showLink(
    pair: Pair,
    board: Board,
    flourish: Omit<PairEffect, 'type' | 'faces' | 'route' | 'opens'>,
  ): void {
    const faces = pair.map((place) => pictureOn(cellAt(board, place), this.pictures));
    const route = findRoute(board, pair) ?? [];
    const wereLocked = board.cells.filter(isLocked).map(idOf);
    const opened = placesWhere(
      this.controller.state.board.cells,
      (cell) => isTile(cell) && !isLocked(cell) && wereLocked.includes(idOf(cell)),
    );
    this.grid.show((view) => ({
      type: 'pair',
      faces,
      route: routeIn(view, route),
      opens: opened.map((place) => view.spotOf(place)),
      ...flourish,
    }));
  }

  private showMove({ move, before, after }: Moved<LinkState, LinkMove>): void {
    const wasAskedFor = this.lastMove?.type === 'help';
    this.lastMove = move;
    if (move.type === 'help') return;
    this.send('notice');
    // A pair that has just been marked may lie outside a zoomed view.
    if (move.type === 'hint' || (this.controller.marked && !after.hint)) this.grid.fit();
    switch (move.type) {
      case 'pair':
        return this.showPair(move.pair, before, after);
      case 'hint':
        return this.showHint(move.pair, after.board);
      case 'shuffle':
        this.giveFeedback('shuffle');
        return this.notify(
          before.isDeadEnd && !wasAskedFor
            ? msg('No moves left. Shuffled for free.')
            : msg('Shuffled.'),
        );
      case 'undo':
        this.giveFeedback('release');
        return announce(msg('Pair taken back.'));
      case 'redo':
        this.giveFeedback('pick');
        return announce(msg('Pair played again.'));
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
    const isLast = tilesLeft === 0;
    const { tier, feedback } = tierOf(combo.length);
    const repaid = before.pointsOwed - after.pointsOwed;
    const points = (pairsPlayed(after).at(-1)?.points ?? 0) - repaid;
    const caption = this.unscored ? undefined : `+${points}`;
    this.showLink(pair, before.board, { tier, isLast, caption });
    this.giveFeedback(isLast ? 'lastPair' : feedback, combo.length - 1);

    const name = faceName(cellAt(before.board, pair[0]), this.pictures);
    const news = isLast
      ? msg('Board cleared')
      : plural(tilesLeft, msg(str`${name} linked. ${tilesLeft} {tile|tiles} left.`));
    announce(paragraph(news, lessonInWords(this.controller.lesson, after)));
  }

  private showHint(pair: Pair, board: Board): void {
    const { view } = this;
    const name = seenName(cellAt(board, pair[0]), this.pictures);
    const [first, second] = pair.map((place) => view && positionInWords(view, place));
    const { verdict, state } = this.controller;
    const isSafe = verdict === 'winnable' || state.terms.atDeadEnd === 'free-shuffle';
    const warning =
      verdict === 'lost'
        ? msg('A dead end lies ahead, whatever you play.')
        : msg('This hint is unproved: it may not lead to a win.');
    const doubt = isSafe ? undefined : warning;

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

import type { Match, Moved } from '../../../core/match';
import { type Random, randomSeed } from '../../../core/random';
import { Signal, stoppingAll } from '../../../core/signal';
import {
  type Board,
  type Cell,
  type Pair,
  cellAt,
  faceOf,
  isBurntOut,
  isFaceDown,
  isFrozen,
  isLocked,
  isTile,
  placesWhere,
} from '../board/board';
import { areTwins, openPairs } from '../board/links';
import { isQuickToShuffle, shuffle } from '../deal/shuffle';
import type { RemoteThinker } from '../thinker';
import type { Verdict } from '../solve/solver';
import { Advice, type Judgement } from './advice';
import { hintCost, shuffleTo, takingBackLoses } from './game';
import type { PairStep } from './history';
import { type Lesson, lessonOf } from './lesson';
import type { LinkMove, LinkState } from './state';

/** One player's board: a whole match, or one side of a race. */
export interface PlayerSide extends Pick<
  Match<unknown, LinkState, LinkMove>,
  'state' | 'elapsed' | 'isInPlay' | 'play'
> {
  /** Its board also changes without the player's doing, which must not drop a chosen tile. */
  readonly isLive?: boolean;
  readonly changed: Pick<Signal, 'listen'>;
  readonly moved: Pick<Signal<Moved<LinkState, LinkMove>>, 'listen'>;
}

export interface Helpers {
  readonly thinker: RemoteThinker;
  readonly random: Random;
  readonly logError: (error: unknown) => void;
}

/** Why a tap did not do what it asked. */
export type Refusal =
  | 'frozen'
  | 'locked'
  | 'burnt-out'
  | 'no-route'
  | 'nothing-to-undo'
  | 'nothing-to-redo'
  | 'none-left'
  | 'no-time'
  | 'no-coins'
  | 'hint-shown'
  | 'board-lost'
  | 'thinker-failed';

/** What a view gives a sound, an animation or words. */
export type PlayEvent =
  | { readonly type: 'chosen' | 'released' }
  /** A tool found no move to offer, so the player waits for the ways out. */
  | { readonly type: 'stuck' }
  | { readonly type: 'refused'; readonly reason: Refusal; readonly places: readonly number[] }
  | ({ readonly type: 'moved' } & Moved<LinkState, LinkMove>);

export interface MarkedPair {
  readonly pair: Pair;
  readonly mark: 'hinted' | 'taught' | 'wrong';
}

/** All that holds only until the board changes. */
interface BoardNotes {
  readonly board: Board;
  chosen?: number;
  isShuffling?: boolean;
  shuffleFault?: 'hopeless' | 'failed';
  isCoached?: boolean;
  lesson?: Lesson;
}

/** Link as one player plays it: choosing tiles, the tools and advice. It has no DOM. */
export class LinkController {
  /** Anything that a view shows may have changed. */
  readonly changed = new Signal();
  readonly events = new Signal<PlayEvent>();
  /** While it is on, choosing a tile lights its twins, and the game counts as helped. */
  lightsTwins = false;
  /** The pair that lost the board. It is marked wherever the board is as it was before it. */
  losingStep: PairStep | undefined;
  readonly advice: Advice;
  private latestNotes: BoardNotes | undefined;
  private isCoaching = false;
  private hasCoached = false;
  private hasLitTwins = false;

  constructor(
    readonly side: PlayerSide,
    private readonly helpers: Helpers,
  ) {
    this.advice = new Advice(helpers.thinker, () => side.state);
  }

  /** Follows the match until the function that it returns is called. */
  connect(): () => void {
    const stop = stoppingAll(
      this.side.changed.listen(() => this.update()),
      this.side.moved.listen((moved) => this.events.emit({ type: 'moved', ...moved })),
      () => this.advice.cancel(),
    );
    this.update();
    return stop;
  }

  get state(): LinkState {
    return this.side.state;
  }

  get chosen(): number | undefined {
    return this.notes.chosen;
  }

  get marked(): MarkedPair | undefined {
    const { board, hint } = this.state;
    if (hint) return { pair: hint, mark: 'hinted' };
    if (this.losingStep?.before === board)
      return { pair: this.losingStep.move.pair, mark: 'wrong' };
    const pair = this.lesson?.example?.pair;
    return pair && { pair, mark: 'taught' };
  }

  get lesson(): Lesson | undefined {
    return (this.notes.lesson ??= lessonOf(this.state));
  }

  /** The places of the lit tiles. */
  get twins(): number[] {
    const { chosen } = this;
    const { board } = this.state;
    if (!this.lightsTwins || chosen === undefined) return [];
    const face = faceOf(cellAt(board, chosen));
    const isTwin = (cell: Cell): boolean => faceOf(cell) === face && !isFaceDown(cell);
    return placesWhere(board.cells, isTwin).filter((place) => place !== chosen);
  }

  /** Whether the board can be won, as far as the thinker has been asked and has answered. */
  get verdict(): Verdict['answer'] {
    return this.advice.known?.answer ?? 'unknown';
  }

  /** Why the last shuffle of this board came to nothing. */
  get shuffleFault(): BoardNotes['shuffleFault'] {
    return this.notes.shuffleFault;
  }

  pick(place: number): void {
    const { board } = this.state;
    const cell = cellAt(board, place);
    const first = this.chosen;
    if (!this.side.isInPlay || !isTile(cell)) return;
    if (board.cells.some(isBurntOut)) return this.refuse('burnt-out', [place]);
    if (isFrozen(cell)) return this.refuse('frozen', [place]);
    if (isLocked(cell)) return this.refuse('locked', [place]);
    const pair = [first ?? place, place] as const;
    const isTwin = areTwins(board, pair);
    if (isTwin && this.side.play({ type: 'pair', pair })) return;
    this.choose(place === first ? undefined : place);
    // Only twins are refused, so a refusal would tell what a face-down tile is.
    if (isTwin && !pair.some((at) => isFaceDown(cellAt(board, at)))) this.refuse('no-route', pair);
    else this.events.emit({ type: place === first ? 'released' : 'chosen' });
  }

  undo(): void {
    if (takingBackLoses(this.state, 1, this.side.elapsed)) this.refuse('no-time');
    else if (!this.side.play({ type: 'undo' })) this.refuse('nothing-to-undo');
  }

  redo(): void {
    if (!this.side.play({ type: 'redo' })) this.refuse('nothing-to-redo');
  }

  buyTime(): void {
    if (!this.side.play({ type: 'extra-time' })) this.refuse('no-coins');
  }

  async hint(): Promise<void> {
    const { isDeadEnd, hint, coins, terms } = this.state;
    if (isDeadEnd) {
      this.events.emit({ type: 'stuck' });
    } else if (hint || coins < hintCost(terms)) {
      this.refuse(hint ? 'hint-shown' : 'no-coins');
    } else {
      // Not when the answer comes: that would drop a tile that was chosen in the meantime.
      this.choose(undefined);
      const verdict = await this.orFailed(this.advice.verdict());
      if (typeof verdict === 'object' && this.side.isInPlay) this.giveHint(verdict);
    }
  }

  async shuffle(): Promise<void> {
    const { board, rule, isDeadEnd, terms } = this.state;
    const { random } = this.helpers;
    const { notes } = this;
    // Or each impatient tap would start the work again.
    if (notes.isShuffling) return;
    notes.isShuffling = true;
    const found = isQuickToShuffle(board)
      ? (shuffle(board, rule, random) ?? 'none')
      : await this.orFailed(this.advice.shuffle(randomSeed(random)));
    notes.isShuffling = false;
    if (typeof found === 'object') {
      // A shuffle that the game makes by itself is the same move, and is no help.
      if (!isDeadEnd || terms.atDeadEnd === 'ask') this.side.play({ type: 'help' });
      this.side.play(shuffleTo(found));
    } else if (found === 'none') {
      this.changeNotes({ shuffleFault: 'hopeless' });
      this.events.emit({ type: 'stuck' });
    } else if (found === 'failed') {
      this.changeNotes({ shuffleFault: found });
    }
  }

  /** While it is on, each board is judged, and the game counts as helped. */
  setCoaching(isOn: boolean): void {
    if (isOn === this.isCoaching) return;
    this.isCoaching = isOn;
    this.update();
  }

  refuse(reason: Refusal, places: readonly number[] = []): void {
    this.events.emit({ type: 'refused', reason, places });
  }

  /** A question to the thinker that fails is logged, and the player is told. */
  orFailed<Answer>(asking: Promise<Answer>): Promise<Answer | 'failed'> {
    return asking.catch((error: unknown) => {
      this.helpers.logError(error);
      this.refuse('thinker-failed');
      return 'failed';
    });
  }

  private get notes(): BoardNotes {
    const { board } = this.state;
    if (this.latestNotes?.board !== board)
      this.latestNotes = { board, chosen: this.chosenStillOn(board) };
    return this.latestNotes;
  }

  private chosenStillOn(board: Board): number | undefined {
    const { latestNotes: notes, side } = this;
    if (!side.isLive || notes?.chosen === undefined) return undefined;
    return cellAt(board, notes.chosen) === cellAt(notes.board, notes.chosen)
      ? notes.chosen
      : undefined;
  }

  private changeNotes(changes: Partial<BoardNotes>): void {
    Object.assign(this.notes, changes);
    this.update();
  }

  private choose(chosen: number | undefined): void {
    this.changeNotes({ chosen });
    if (this.hasLitTwins || this.twins.length === 0) return;
    this.hasLitTwins = this.side.play({ type: 'help' });
  }

  private giveHint(verdict: Judgement): void {
    // Where a dead end shuffles itself no board is lost, so an open pair is the best there is.
    if (verdict.answer === 'lost' && this.state.terms.atDeadEnd === 'ask') {
      // It costs nothing, but knowing this is help.
      this.side.play({ type: 'help' });
      return this.refuse('board-lost');
    }
    const [pair] = verdict.answer === 'winnable' ? verdict.line : openPairs(this.state.board, 1);
    if (pair) this.side.play({ type: 'hint', pair, proof: verdict.newProof });
  }

  /**
   * Asks what the present board calls for, and tells the views. Any move that follows is put off,
   * because the match may be in the middle of telling its listeners of the last.
   */
  private update(): void {
    const { notes } = this;
    this.advice.dropStale();
    if (this.state.isDeadEnd) queueMicrotask(() => this.shuffleIfDue());
    if (this.isCoaching && this.side.isInPlay && !notes.isCoached) void this.coach(notes);
    this.changed.emit();
  }

  /** After a failure, it waits for a tap on Shuffle. */
  private shuffleIfDue(): void {
    const { isDeadEnd, terms } = this.state;
    const isDue = isDeadEnd && terms.atDeadEnd === 'paid-shuffle' && this.side.isInPlay;
    if (isDue && !this.shuffleFault) void this.shuffle();
  }

  private async coach(notes: BoardNotes): Promise<void> {
    notes.isCoached = true;
    if (!this.hasCoached) queueMicrotask(() => this.side.play({ type: 'help' }));
    this.hasCoached = true;
    await this.orFailed(this.advice.verdict(true));
    this.changed.emit();
  }
}

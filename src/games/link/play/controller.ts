import type { Match, Moved } from '../../../core/match';
import { type Random, randomSeed } from '../../../core/random';
import { Signal } from '../../../core/signal';
import {
  type Board,
  type Pair,
  cellAt,
  faceOf,
  isFrozen,
  isTile,
  placesWhere,
} from '../board/board';
import { areTwins, openPairs } from '../board/links';
import { isQuickToShuffle, shuffle } from '../deal/shuffle';
import type { RemoteAdviser } from '../solve/adviser';
import type { Verdict } from '../solve/solver';
import { Advice, type Judgement, type Rewind } from './advice';
import { hintCost, shuffleTo, takingBackLoses } from './game';
import type { PairStep } from './history';
import { type Lesson, lessonOf } from './lesson';
import { type LinkMove, type LinkState, pairsPlayed } from './state';

/** One player's board: a whole match, or one side of a duel. */
export interface PlayerSide extends Pick<
  Match<unknown, LinkState, LinkMove>,
  'state' | 'elapsed' | 'isInPlay' | 'play'
> {
  readonly changed: Pick<Signal, 'listen'>;
  readonly moved: Pick<Signal<Moved<LinkState, LinkMove>>, 'listen'>;
}

export interface Helpers {
  readonly adviser: RemoteAdviser;
  readonly random: Random;
  readonly logError: (error: unknown) => void;
}

/** Why a tap did not do what it asked. */
export type Refusal =
  | 'frozen'
  | 'no-route'
  | 'nothing-to-undo'
  | 'no-time'
  | 'no-coins'
  | 'hint-shown'
  | 'board-lost'
  | 'adviser-failed';

/** What a view gives a sound, an animation or words. */
export type PlayEvent =
  | { readonly type: 'chosen' | 'released' }
  | { readonly type: 'refused'; readonly reason: Refusal; readonly places: readonly number[] }
  | ({ readonly type: 'moved' } & Moved<LinkState, LinkMove>);

export interface MarkedPair {
  readonly pair: Pair;
  readonly mark: 'hinted' | 'taught' | 'wrong';
}

/** The ways out of a dead end. */
export interface DeadEnd {
  readonly rewind: Rewind | 'searching' | 'none' | 'failed';
  /** The pair that turned a winnable board into a lost one, if that is proved. */
  readonly losingStep: PairStep | undefined;
  readonly shuffle: 'offered' | 'not-offered' | 'hopeless' | 'failed';
  /** A tool led here, so the player is waiting to see it. */
  readonly isAskedFor: boolean;
}

/** All that holds only until the board changes. */
interface BoardNotes {
  readonly board: Board;
  chosen?: number;
  deadEndOffer?: 'asked-for' | 'dismissed';
  hasShownLosingPair?: boolean;
  isShuffling?: boolean;
  shuffleFault?: 'hopeless' | 'failed';
  rewind?: DeadEnd['rewind'];
  rewindSearch?: Promise<void>;
  isCoached?: boolean;
  lesson?: Lesson;
}

/** Link as one player plays it: choosing tiles, the tools, advice and dead ends. It has no DOM. */
export class LinkController {
  /** Anything that a view shows may have changed. */
  readonly changed = new Signal();
  readonly events = new Signal<PlayEvent>();
  /** While it is on, choosing a tile lights its twins, and the game counts as helped. */
  lightsTwins = false;
  private readonly advice: Advice;
  private latestNotes: BoardNotes | undefined;
  private losingStep: PairStep | undefined;
  private isCoaching = false;
  private hasCoached = false;
  private hasLitTwins = false;

  constructor(
    private readonly side: PlayerSide,
    private readonly helpers: Helpers,
  ) {
    this.advice = new Advice(helpers.adviser, () => side.state);
  }

  /** Follows the match until the function that it returns is called. */
  connect(): () => void {
    const subscriptions = [
      this.side.changed.listen(() => this.update()),
      this.side.moved.listen((moved) => this.events.emit({ type: 'moved', ...moved })),
    ];
    this.update();
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      this.advice.cancel();
    };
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
    const {
      chosen,
      state: { board },
    } = this;
    if (!this.lightsTwins || chosen === undefined) return [];
    const face = faceOf(cellAt(board, chosen));
    return placesWhere(board.cells, (cell) => faceOf(cell) === face).filter((at) => at !== chosen);
  }

  /** Whether the board can be won, as far as the adviser has been asked and has answered. */
  get verdict(): Verdict['answer'] {
    return this.advice.known?.answer ?? 'unknown';
  }

  /** Set while the player should be offered the ways out. */
  get deadEnd(): DeadEnd | undefined {
    const { isDeadEnd, terms } = this.state;
    const { deadEndOffer, shuffleFault, rewind = 'searching' } = this.notes;
    const isStuck = isDeadEnd || shuffleFault === 'hopeless';
    if (!isStuck || deadEndOffer === 'dismissed' || !this.side.isInPlay) return undefined;
    if (terms.atDeadEnd !== 'ask') return undefined;
    const isProved = typeof rewind === 'object' && rewind.isProved;
    return {
      rewind,
      losingStep: isProved ? pairsPlayed(this.state).at(-rewind.pairs) : undefined,
      shuffle: terms.shuffleCost === undefined ? 'not-offered' : (shuffleFault ?? 'offered'),
      isAskedFor: deadEndOffer === 'asked-for',
    };
  }

  pick(place: number): void {
    const { board } = this.state;
    const cell = cellAt(board, place);
    const first = this.chosen;
    if (!this.side.isInPlay || !isTile(cell)) return;
    if (isFrozen(cell)) return this.refuse('frozen', [place]);
    if (first === undefined || !areTwins(board, [first, place])) {
      this.choose(place === first ? undefined : place);
      return this.events.emit({ type: place === first ? 'released' : 'chosen' });
    }
    if (this.side.play({ type: 'pair', pair: [first, place] })) return;
    this.choose(place);
    this.refuse('no-route', [first, place]);
  }

  undo(): void {
    if (takingBackLoses(this.state, 1, this.side.elapsed)) this.refuse('no-time');
    else if (!this.side.play({ type: 'undo' })) this.refuse('nothing-to-undo');
  }

  buyTime(): void {
    if (!this.side.play({ type: 'extra-time' })) this.refuse('no-coins');
  }

  async hint(): Promise<void> {
    const { isDeadEnd, hint, coins, terms } = this.state;
    if (isDeadEnd) {
      this.changeNotes({ deadEndOffer: 'asked-for' });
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
    const { board, rule } = this.state;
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
      this.side.play({ type: 'help' });
      this.side.play(shuffleTo(found));
    } else if (found === 'none') {
      this.changeNotes({ shuffleFault: 'hopeless', deadEndOffer: 'asked-for' });
    } else if (found === 'failed') {
      this.changeNotes({ shuffleFault: found });
    }
  }

  /** A tap that comes before the search has ended waits for it, and one after a failure retries. */
  async rewind(): Promise<void> {
    const { notes } = this;
    if (notes.rewind === 'failed') this.changeNotes({ rewindSearch: undefined });
    await notes.rewindSearch;
    if (notes !== this.notes || typeof notes.rewind !== 'object') return;
    const { pairs, newProof: proof } = notes.rewind;
    if (takingBackLoses(this.state, pairs, this.side.elapsed)) {
      this.changeNotes({ rewind: 'none' });
      this.refuse('no-time');
      return;
    }
    this.losingStep = this.deadEnd?.losingStep;
    this.side.play({ type: 'rewind', pairs, proof });
  }

  /** The player has been shown the pair that lost the board, which is help. */
  noteLosingPairShown(): void {
    if (this.notes.hasShownLosingPair) return;
    this.notes.hasShownLosingPair = true;
    this.side.play({ type: 'help' });
  }

  dismissDeadEnd(): void {
    this.changeNotes({ deadEndOffer: 'dismissed' });
  }

  /** While it is on, each board is judged, and the game counts as helped. */
  setCoaching(isOn: boolean): void {
    if (isOn === this.isCoaching) return;
    this.isCoaching = isOn;
    this.update();
  }

  private get notes(): BoardNotes {
    const { board } = this.state;
    if (this.latestNotes?.board !== board) this.latestNotes = { board };
    return this.latestNotes;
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

  private refuse(reason: Refusal, places: readonly number[] = []): void {
    this.events.emit({ type: 'refused', reason, places });
  }

  private giveHint(verdict: Judgement): void {
    // Where a dead end shuffles itself no board is lost, and any open pair will do.
    if (verdict.answer === 'lost' && this.state.terms.atDeadEnd === 'ask') {
      // It costs nothing, but knowing this is help.
      this.side.play({ type: 'help' });
      return this.refuse('board-lost');
    }
    const [pair] = verdict.answer === 'winnable' ? verdict.line : openPairs(this.state.board, 1);
    if (pair) this.side.play({ type: 'hint', pair, proof: verdict.newProof });
  }

  /** Asks what the present board calls for, and tells the views. */
  private update(): void {
    const { notes } = this;
    this.advice.dropStale();
    if (this.deadEnd) notes.rewindSearch ??= this.searchForRewind(notes);
    if (this.isCoaching && this.side.isInPlay && !notes.isCoached) void this.coach(notes);
    this.changed.emit();
  }

  private async searchForRewind(notes: BoardNotes): Promise<void> {
    notes.rewind = pairsPlayed(this.state).length === 0 ? 'none' : 'searching';
    notes.rewind = await this.orFailed(this.advice.rewind());
    this.changed.emit();
  }

  private async coach(notes: BoardNotes): Promise<void> {
    notes.isCoached = true;
    // Not at once: the match may be in the middle of telling its listeners of a move.
    if (!this.hasCoached) queueMicrotask(() => this.side.play({ type: 'help' }));
    this.hasCoached = true;
    await this.orFailed(this.advice.verdict(true));
    this.changed.emit();
  }

  private orFailed<Answer>(asking: Promise<Answer>): Promise<Answer | 'failed'> {
    return asking.catch((error: unknown) => {
      this.helpers.logError(error);
      this.refuse('adviser-failed');
      return 'failed';
    });
  }
}

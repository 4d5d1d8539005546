import { stoppingAll } from '../../../core/signal';
import type { Board } from '../board/board';
import type { LinkController } from './controller';
import { takingBackLoses } from './game';
import type { PairStep } from './history';
import { type Rewind, findRewind } from './rewind';
import { pairsPlayed } from './state';

/** The ways out of a dead end. */
export interface DeadEnd {
  readonly rewind: Rewind | 'searching' | 'none' | 'failed';
  /** The pair that turned a winnable board into a lost one, if that is proved. */
  readonly losingStep: PairStep | undefined;
  /** Until the player has asked, nothing may tell which pair that was. */
  readonly showsLosingPair: boolean;
  readonly shuffle: 'offered' | 'not-offered' | 'hopeless' | 'failed';
  /** A tool led here, so the player is waiting to see it. */
  readonly isAskedFor: boolean;
}

/** All that holds only until the board changes. */
interface DeadEndNotes {
  readonly board: Board;
  offer?: 'asked-for' | 'dismissed';
  showsLosingPair?: boolean;
  rewind?: DeadEnd['rewind'];
  search?: Promise<void>;
}

/** A player's dead ends, in a mode that asks what to do at one. It reports through the controller. */
export class DeadEnds {
  private latestNotes: DeadEndNotes | undefined;

  constructor(private readonly controller: LinkController) {}

  /** Follows the controller until the function that it returns is called. */
  connect(): () => void {
    const stop = stoppingAll(
      this.controller.changed.listen(() => this.searchIfStuck()),
      this.controller.events.listen(({ type }) => {
        if (type === 'stuck') this.changeNotes({ offer: 'asked-for' });
      }),
    );
    this.searchIfStuck();
    return stop;
  }

  /** Set while the player should be offered the ways out. */
  get current(): DeadEnd | undefined {
    const { state, side, shuffleFault } = this.controller;
    const { offer, rewind = 'searching', showsLosingPair = false } = this.notes;
    const isStuck = state.isDeadEnd || shuffleFault === 'hopeless';
    if (!isStuck || offer === 'dismissed' || !side.isInPlay) return undefined;
    const isProved = typeof rewind === 'object' && rewind.isProved;
    return {
      rewind,
      losingStep: isProved ? pairsPlayed(state).at(-rewind.pairs) : undefined,
      showsLosingPair,
      shuffle: state.terms.shuffleCost === undefined ? 'not-offered' : (shuffleFault ?? 'offered'),
      isAskedFor: offer === 'asked-for',
    };
  }

  /** A tap that comes before the search has ended waits for it, and one after a failure retries. */
  async rewind(): Promise<void> {
    const { notes, controller } = this;
    if (notes.rewind === 'failed') this.changeNotes({ search: undefined });
    await notes.search;
    if (notes !== this.notes || typeof notes.rewind !== 'object') return;
    const { pairs, newProof: proof } = notes.rewind;
    if (takingBackLoses(controller.state, pairs, controller.side.elapsed)) {
      this.changeNotes({ rewind: 'none' });
      controller.refuse('no-time');
      return;
    }
    controller.losingStep = this.current?.losingStep;
    controller.side.play({ type: 'rewind', pairs, proof });
  }

  /** Seeing the pair that lost the board is help. */
  showLosingPair(): void {
    if (!this.current?.losingStep || this.notes.showsLosingPair) return;
    this.controller.side.play({ type: 'help' });
    this.changeNotes({ showsLosingPair: true });
  }

  dismiss(): void {
    this.changeNotes({ offer: 'dismissed' });
  }

  private get notes(): DeadEndNotes {
    const { board } = this.controller.state;
    if (this.latestNotes?.board !== board) this.latestNotes = { board };
    return this.latestNotes;
  }

  private changeNotes(changes: Partial<DeadEndNotes>): void {
    Object.assign(this.notes, changes);
    this.controller.changed.emit();
  }

  private searchIfStuck(): void {
    if (this.current) this.notes.search ??= this.search(this.notes);
  }

  private async search(notes: DeadEndNotes): Promise<void> {
    const { controller } = this;
    notes.rewind = pairsPlayed(controller.state).length === 0 ? 'none' : 'searching';
    notes.rewind = await controller.orFailed(findRewind(controller.advice));
    controller.changed.emit();
  }
}

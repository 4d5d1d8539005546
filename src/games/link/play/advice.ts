import type { Board, Pair } from '../board/board';
import type { Deal } from '../deal/dealer';
import type { RemoteThinker, Urgency } from '../thinker';
import { restOfProof, tileOrder } from '../solve/proof';
import type { Verdict } from '../solve/solver';
import type { LinkState } from './state';

/** A verdict, with its winning line as `newProof` where the run does not hold that yet. */
export type Judgement = Verdict & { readonly newProof?: readonly Pair[] };

/** The questions about one board. */
interface Enquiry {
  readonly board: Board;
  readonly cancelling: AbortController;
  judging?: Promise<Judgement | undefined>;
  judgement?: Judgement;
}

/**
 * Answers questions about the board in play, from the run's proofs or else through the thinker.
 * Once the board has changed they are cancelled, and resolve with undefined.
 */
export class Advice {
  private latest: Enquiry | undefined;

  constructor(
    private readonly thinker: RemoteThinker,
    private readonly currentState: () => LinkState,
  ) {}

  /** The verdict on the present board, if it has been given. */
  get known(): Judgement | undefined {
    return this.enquiry.judgement;
  }

  /** Cancels the questions about a board that has gone. */
  dropStale(): void {
    if (this.latest?.board !== this.currentState().board) this.cancel();
  }

  cancel(): void {
    this.latest?.cancelling.abort();
    this.latest = undefined;
  }

  verdict(inBackground = false): Promise<Judgement | undefined> {
    const { enquiry } = this;
    return (enquiry.judging ??= this.whileCurrent(async (state, signal) => {
      try {
        const judgement = await this.judge(state, state.board, 'judge', { signal, inBackground });
        return (enquiry.judgement = judgement);
      } catch (error) {
        enquiry.judging = undefined;
        throw error;
      }
    }));
  }

  /** `none` means that no shuffle was found to be winnable. */
  shuffle(seed: number): Promise<Deal | 'none' | undefined> {
    return this.whileCurrent(
      async ({ board, rule }, signal) =>
        (await this.thinker.ask('shuffle', [board, rule, seed], { signal })) ?? 'none',
    );
  }

  async judge(
    { proofs, rule }: LinkState,
    board: Board,
    question: 'judge' | 'judgeBriefly',
    urgency: Urgency,
  ): Promise<Judgement> {
    for (const deal of proofs.toReversed()) {
      const line = restOfProof(deal, board, rule);
      if (line) return { answer: 'winnable', line };
    }
    const latest = proofs.at(-1);
    const guess = latest && tileOrder(latest, rule);
    const verdict = await this.thinker.ask(question, [board, rule, guess], urgency);
    return verdict.answer === 'winnable' ? { ...verdict, newProof: verdict.line } : verdict;
  }

  /** Asks about the present board, and drops the answer if that has changed in the meantime. */
  async whileCurrent<Answer>(
    ask: (state: LinkState, signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { signal } = this.enquiry.cancelling;
    try {
      const answer = await ask(this.currentState(), signal);
      this.dropStale();
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  private get enquiry(): Enquiry {
    this.dropStale();
    return (this.latest ??= {
      board: this.currentState().board,
      cancelling: new AbortController(),
    });
  }
}

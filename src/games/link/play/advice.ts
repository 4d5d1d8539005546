import type { Board } from '../board/board';
import type { RemoteAdviser } from '../solve/adviser';
import type { Verdict } from '../solve/solver';
import { type LinkState, pairsPlayed } from './state';

/** The way back from a dead end. */
export interface Rewind {
  /** How many pairs to take back. */
  readonly pairs: number;
  /** The position after the earliest of them is known to be lost, so that pair lost the board. */
  readonly isProved: boolean;
}

/**
 * Asks the adviser about the board in play. Questions go one at a time, and resolve with
 * undefined once the board has changed: stale ones are never sent, and stale answers are dropped.
 */
export class Advice {
  private queue: Promise<unknown> = Promise.resolve();
  private latest: { board: Board; verdict: Verdict } | undefined;

  constructor(
    private readonly adviser: RemoteAdviser,
    private readonly currentState: () => LinkState,
  ) {}

  /** The verdict on the present board, if it has been given. */
  get known(): Verdict | undefined {
    return this.latest?.board === this.currentState().board ? this.latest.verdict : undefined;
  }

  verdict(): Promise<Verdict | undefined> {
    return this.whileCurrent(async ({ board, rule }) => {
      const verdict = this.known ?? (await this.adviser.ask('judge', board, rule));
      this.latest = { board, verdict };
      return verdict;
    });
  }

  /**
   * Finds the last position that can be won; `none` means that none is known to be. Each position
   * is a question of its own, so that no question is long.
   */
  rewind(): Promise<Rewind | 'none' | undefined> {
    return this.whileCurrent(async (state) => {
      const steps = pairsPlayed(state).reverse();
      let isProved = true;
      for (const [index, { before }] of steps.entries()) {
        if (this.currentState().board !== state.board) break;
        const question = index === steps.length - 1 ? 'judge' : 'judgeBriefly';
        const { answer } = await this.adviser.ask(question, before, state.rule);
        if (answer === 'winnable') return { pairs: index + 1, isProved };
        isProved = answer === 'lost';
      }
      return 'none';
    });
  }

  /** `none` means that no shuffle was found to be winnable. */
  shuffle(seed: number): Promise<Board | 'none' | undefined> {
    return this.whileCurrent(
      async ({ board, rule }) => (await this.adviser.ask('shuffle', board, rule, seed)) ?? 'none',
    );
  }

  private whileCurrent<Answer>(
    ask: (state: LinkState) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const state = this.currentState();
    const isCurrent = (): boolean => this.currentState().board === state.board;
    const answering = this.queue.then(async () => {
      const answer = isCurrent() ? await ask(state) : undefined;
      return isCurrent() ? answer : undefined;
    });
    // The caller gets the failure. The queue only waits its turn.
    this.queue = answering.catch(() => undefined);
    return answering;
  }
}

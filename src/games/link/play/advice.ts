import type { Rewind } from '../solve/adviser';
import type { Board } from '../board/board';
import type { Verdict } from '../solve/solver';
import { type LinkState, pairsPlayed } from './state';
import type { RemoteAdviser } from '../../../store/platform';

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

  /** `none` means that no earlier position is known to be winnable. */
  rewind(): Promise<Rewind | 'none' | undefined> {
    return this.whileCurrent(async (state) => {
      const { rule } = state;
      const earlierBoards = pairsPlayed(state).map((step) => step.before);
      return (await this.adviser.ask('findRewind', earlierBoards, rule)) ?? 'none';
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
    this.queue = answering.catch(() => undefined);
    return answering;
  }
}

import { itemAt } from '../../core/lists';
import type { Board, Pair } from '../../games/link/board/board';
import { openPairs } from '../../games/link/board/links';
import type { LinkPosition } from '../../games/link/play/link-mode';
import { type Finding, type Loss, findingsIn } from '../../games/link/review/losses';
import { type Moment, type Stalls, momentsOf, stallsIn } from '../../games/link/review/moments';
import type { RemoteThinker } from '../../games/link/thinker';
import type { Tape } from '../../store/formats/tapes';

/** What the board shows at one stop of a review. */
export interface Stop {
  readonly board: Board;
  readonly at: number;
  /** Missing at the last stop, which is the board as the game left it. */
  readonly moment?: Moment;
  readonly open: readonly Pair[];
  readonly isStall: boolean;
  readonly loss?: Loss;
}

/** All that is worked out about one game. The solver's findings come later. */
export class Study {
  readonly moments: readonly Moment[];
  readonly stalls: Stalls | undefined;
  readonly start: Board;
  readonly last: LinkPosition;
  /** How long the search was that the game's end cut short. */
  readonly lastMs: number;
  findings: readonly Finding[] = [];

  constructor(
    readonly tape: Tape,
    private readonly positions: readonly LinkPosition[],
  ) {
    this.moments = momentsOf(positions);
    this.start = itemAt(positions, 0).state.board;
    this.last = itemAt(positions, positions.length - 1);
    const canGoOn = openPairs(this.last.state.board).length > 0;
    this.lastMs = canGoOn ? tape.timeMs - (this.moments.at(-1)?.at ?? tape.carriedMs ?? 0) : 0;
    this.stalls = stallsIn(this.moments, this.lastMs);
  }

  isStall(moment: Moment): boolean {
    return this.stalls?.moments.includes(moment) ?? false;
  }

  /** The stops worth a look, in order. */
  get sore(): number[] {
    const pairs = this.moments.filter((each) => this.isStall(each) || this.lossAt(each));
    return [
      ...pairs.map(({ number }) => number - 1),
      ...(this.stalls?.hasLast ? [this.moments.length] : []),
    ];
  }

  /** The stop of the longest stall, or else the first. */
  get worst(): number {
    const msAt = (index: number): number => this.moments[index]?.ms ?? this.lastMs;
    return this.sore.sort((a, b) => msAt(b) - msAt(a))[0] ?? 0;
  }

  lossAt({ step }: Moment): Loss | undefined {
    return this.findings.find(
      (each): each is Loss => typeof each === 'object' && each.step === step,
    );
  }

  stopAt(index: number): Stop {
    const moment = this.moments[index];
    const { board, at } = moment ?? { board: this.last.state.board, at: this.tape.timeMs };
    const isStall = moment !== undefined && this.isStall(moment);
    const loss = moment && this.lossAt(moment);
    return { board, at, moment, open: openPairs(board), isStall, loss };
  }

  /** Calls back after each finding, for as long as that answers yes. */
  async askSolver(thinker: RemoteThinker, goesOn: () => boolean): Promise<void> {
    for await (const finding of findingsIn(this.positions, thinker)) {
      this.findings = [...this.findings, finding];
      if (!goesOn()) return;
    }
  }
}

import { Match, type MatchInputs } from '../../../core/match';
import type { Pace } from '../../../core/stopwatch';
import { type MoveSource, recording } from '../../../core/move-source';
import { begin } from '../../../core/run';
import type { Pair } from '../board/board';
import { formatBoard } from '../board/notation';
import { relaxedGame } from './game';
import type { LinkMatch, LinkPosition } from './link-mode';
import type { LinkMove } from './state';

/** A pair is pointed out for one beat, and the board settles for another. */
const BEAT_MS = 420;
/** A stall holds the replay up, so that no pair goes unseen. */
const PACE: Pace = { tickMs: 60, counted: (gapMs) => Math.min(gapMs, BEAT_MS) };

/** A match on a copy of a board, in which the solver is the source of moves. */
export class SolverReplay {
  readonly match: LinkMatch;
  private solver: MoveSource<unknown, unknown, LinkMove> = recording([]);

  constructor(
    { run, state }: LinkPosition,
    { clock, random }: MatchInputs<unknown, unknown, LinkMove>,
  ) {
    const { rule, pictures } = run.setup;
    const copy = begin(relaxedGame, { board: formatBoard(state.board), rule, pictures });
    const source: typeof this.solver = { next: (position) => this.solver.next(position) };
    this.match = new Match({ game: relaxedGame, pace: PACE }, copy, {
      clock,
      random,
      sources: [source],
    });
  }

  /** Plays a winning line, slowly enough to be followed. */
  show(line: readonly Pair[]): void {
    const moves = line.flatMap((pair): LinkMove[] => [
      { type: 'hint', pair },
      { type: 'pair', pair },
    ]);
    this.solver = recording(moves.map((move, index) => ({ at: (index + 1) * BEAT_MS, move })));
    this.match.resume();
  }
}

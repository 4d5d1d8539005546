// Help lasts as long as its board does: through a restart, and when the board is opened again.

import { hashOf } from '../core/hash';
import type { Attempts } from '../core/attempts';
import { type Position, replay } from '../core/run';
import { MAX_HELPED_BOARDS, type Records } from './formats/records';
import type { StoredValue } from './stored-value';
import { localDate } from './today';

/** The latest day on which the player had help on a setup's board. */
export function dayOfHelp(
  { helpedBoards }: Records,
  { help }: Attempts,
  setup: unknown,
): string | undefined {
  const hash = help && hashOf(help.boardOf(setup));
  return helpedBoards.find(({ board }) => board === hash)?.date;
}

export function rememberHelp(records: StoredValue<Records>, mode: Attempts, setup: unknown): void {
  const date = localDate();
  if (!mode.help || dayOfHelp(records.value, mode, setup) === date) return;
  const board = hashOf(mode.help.boardOf(setup));
  void records.edit((before) => ({
    ...before,
    helpedBoards: [
      ...before.helpedBoards.filter((each) => each.board !== board),
      { board, date },
    ].slice(-MAX_HELPED_BOARDS),
  }));
}

/** The setup for a new attempt, marked as helped if an earlier one was. */
export function withEarlierHelp<Setup>(
  records: Records,
  mode: Attempts<Setup>,
  setup: Setup,
): Setup {
  const day = dayOfHelp(records, mode, setup);
  const isHelped = mode.help?.lapses ? day === localDate() : day !== undefined;
  return mode.help?.marked(setup, isHelped) ?? setup;
}

/** An unfinished attempt, with its mark of earlier help brought up to date. */
export function withHelpAsOfToday<Setup, State, Move>(
  records: Records,
  mode: Attempts<Setup, State, Move>,
  position: Position<Setup, State, Move>,
): Position<Setup, State, Move> {
  const { game, help } = mode;
  const { run, state, status } = position;
  if (!help || status !== 'playing') return position;
  // Help in the attempt itself counts whatever the mark says.
  if (run.moves.some(({ move }) => help.isGivenBy(move))) return position;
  const setup = withEarlierHelp(records, mode, run.setup);
  const isRight = help.wasGiven(game.start(setup, run.terms)) === help.wasGiven(state);
  return isRight ? position : (replay(game, { ...run, setup }) ?? position);
}

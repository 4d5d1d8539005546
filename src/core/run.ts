import * as v from 'valibot';
import type { Game, Status } from './game';
import { type Schema, listOf, wholeNumber } from './schemas';

export interface TimedMove<Move> {
  readonly at: number;
  readonly move: Move;
}

/** A literal starting position, its terms, and all that the player did to it. */
export interface Run<Setup, Move> {
  /** The prices, points and times that it began on, and keeps to its end. Its game knows their type. */
  readonly terms: unknown;
  readonly setup: Setup;
  readonly moves: readonly TimedMove<Move>[];
  readonly elapsed: number;
  /** The part of `elapsed` that earlier attempts had put on the clock before the first move. */
  readonly carriedMs?: number;
  readonly gaveUp: boolean;
}

/** A run together with the state that it leads to. */
export interface Position<Setup, State, Move> {
  readonly run: Run<Setup, Move>;
  readonly state: State;
  readonly status: Status;
}

/** The clock stops here, which bounds the work of replaying a run. */
export const MAX_PLAY_MS = 24 * 60 * 60 * 1000;
/** A longer run would not be read back, so no move is taken beyond this. */
export const MAX_MOVES = 100_000;

export const playTimeSchema = wholeNumber(0, MAX_PLAY_MS);
export const durationSchema = wholeNumber(1, MAX_PLAY_MS);

export function runSchema<Setup, Move>(
  terms: Schema<unknown>,
  setup: Schema<Setup>,
  move: Schema<Move>,
): Schema<Run<Setup, Move>> {
  return v.object({
    terms,
    setup,
    moves: listOf(v.object({ at: playTimeSchema, move }), MAX_MOVES),
    elapsed: playTimeSchema,
    carriedMs: v.optional(playTimeSchema),
    gaveUp: v.boolean(),
  });
}

export function begin<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  setup: Setup,
  terms = game.termsFor(setup),
): Position<Setup, State, Move> {
  const run = { terms, setup, moves: [], elapsed: 0, gaveUp: false };
  return positionOf(game, run, game.start(setup, terms));
}

export function letTimePass<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  { run, state }: Position<Setup, State, Move>,
  milliseconds: number,
): Position<Setup, State, Move> {
  const elapsed = Math.min(run.elapsed + milliseconds, MAX_PLAY_MS);
  return positionOf(game, { ...run, elapsed }, game.advance(state, elapsed));
}

/** Returns undefined when the move is not legal. */
export function makeMove<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  { run, state, status }: Position<Setup, State, Move>,
  move: Move,
): Position<Setup, State, Move> | undefined {
  const isOpen = status === 'playing' && run.moves.length < MAX_MOVES;
  const next = isOpen ? game.play(state, move, run.elapsed) : undefined;
  if (next === undefined) return undefined;
  return positionOf(game, { ...run, moves: [...run.moves, { at: run.elapsed, move }] }, next);
}

export function giveUp<Setup, State, Move>({
  run,
  state,
}: Position<Setup, State, Move>): Position<Setup, State, Move> {
  return { run: { ...run, gaveUp: true }, state, status: 'lost' };
}

/** Plays a run again through the rules. Returns undefined if it could not have happened. */
export function replay<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  run: Run<Setup, Move>,
): Position<Setup, State, Move> | undefined {
  let movesMade = 0;
  for (const state of statesOf(game, run)) {
    if (movesMade++ === run.moves.length)
      return positionOf(game, run, game.advance(state, run.elapsed));
  }
  return undefined;
}

/** Where a run stood at its start and just after each move, as far as it could have happened. */
export function positionsOf<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  run: Run<Setup, Move>,
): Position<Setup, State, Move>[] {
  return Array.from(statesOf(game, run), (state, movesMade) => {
    const moves = run.moves.slice(0, movesMade);
    const elapsed = moves.at(-1)?.at ?? 0;
    return positionOf(game, { ...run, moves, elapsed, gaveUp: false }, state);
  });
}

/** One at a time, so that replaying a long run holds no more than the latest. */
function* statesOf<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  run: Run<Setup, Move>,
): Generator<State> {
  let state = game.start(run.setup, run.terms);
  let now = 0;
  yield state;
  for (const { at, move } of run.moves) {
    if (at < now || at > run.elapsed) return;
    now = at;
    state = game.advance(state, at);
    const next = game.status(state) === 'playing' ? game.play(state, move, at) : undefined;
    if (next === undefined) return;
    yield (state = next);
  }
}

function positionOf<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  run: Run<Setup, Move>,
  state: State,
): Position<Setup, State, Move> {
  return { run, state, status: run.gaveUp ? 'lost' : game.status(state) };
}

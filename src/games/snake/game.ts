import * as v from 'valibot';
import type { Game, Status } from '../../core/game';
import { itemAt, range } from '../../core/lists';
import { pickOne, seededRandom } from '../../core/random';
import { wholeNumber } from '../../core/schemas';
import { type Direction, type Field, isQuarterTurn, placeAhead } from './field';

export interface SnakeSetup {
  readonly field: Field;
  readonly stepMs: number;
  /** Decides where each apple appears. */
  readonly seed: number;
}

interface SnakeTerms {
  /** How many turns may be asked for ahead of the steps that make them. */
  readonly maxWaitingTurns: number;
}

export interface SnakeState {
  readonly setup: SnakeSetup;
  readonly terms: SnakeTerms;
  /** Head first. */
  readonly body: readonly number[];
  /** The place that the tail left in the last step, unless the snake grew. */
  readonly vacated: number | undefined;
  readonly heading: Direction;
  readonly waitingTurns: readonly Direction[];
  /** Undefined once the snake fills the field. */
  readonly apple: number | undefined;
  readonly steps: number;
  /** When the first direction came. */
  readonly startedAt: number | undefined;
  readonly crashed: boolean;
}

const START_LENGTH = 3;
const TERMS: SnakeTerms = { maxWaitingTurns: 2 };

export const applesEaten = (state: SnakeState): number => state.body.length - START_LENGTH;

/** The snake starts in mid-field, facing up. */
export function startingBody({ width, height }: Field): number[] {
  const head = (Math.floor(height / 2) - 1) * width + Math.floor(width / 2);
  return range(START_LENGTH).map((segment) => head + segment * width);
}

export const snakeGame: Game<SnakeSetup, SnakeState, Direction, SnakeTerms> = {
  termsFor: () => TERMS,
  termsSchema: v.object({ maxWaitingTurns: wholeNumber(1, 9) }),
  // Version 1 stored no terms, and was played on these.
  upgrades: [(run) => ({ ...run, terms: { maxWaitingTurns: 2 } })],

  start(setup, terms) {
    const body = startingBody(setup.field);
    return {
      setup,
      terms,
      body,
      vacated: undefined,
      heading: 'up',
      waitingTurns: [],
      apple: placeApple(setup, body),
      steps: 0,
      startedAt: undefined,
      crashed: false,
    };
  },

  play(state, direction, at) {
    const { heading, waitingTurns, startedAt } = state;
    if (startedAt === undefined && direction === heading) return { ...state, startedAt: at };
    const isTurn = isQuarterTurn(waitingTurns.at(-1) ?? heading, direction);
    if (!isTurn || waitingTurns.length === state.terms.maxWaitingTurns) return undefined;
    return { ...state, waitingTurns: [...waitingTurns, direction], startedAt: startedAt ?? at };
  },

  advance(state, to) {
    if (state.startedAt === undefined) return state;
    const due = Math.floor((to - state.startedAt) / state.setup.stepMs);
    let next = state;
    while (next.steps < due && status(next) === 'playing') next = step(next);
    return next;
  },

  status,
};

function status({ crashed, apple }: SnakeState): Status {
  if (crashed) return 'lost';
  return apple === undefined ? 'won' : 'playing';
}

function step(state: SnakeState): SnakeState {
  const { setup, apple } = state;
  const [heading = state.heading, ...waitingTurns] = state.waitingTurns;
  const head = placeAhead(setup.field, itemAt(state.body, 0), heading);
  const eats = head === apple;
  // The tail moves on in the same step, so the cell that it leaves is safe.
  const behind = eats ? state.body : state.body.slice(0, -1);
  if (head === undefined || setup.field.walls.includes(head) || behind.includes(head)) {
    return { ...state, heading, crashed: true };
  }
  const body = [head].concat(behind);
  return {
    ...state,
    body,
    vacated: eats ? undefined : state.body.at(-1),
    heading,
    waitingTurns,
    apple: eats ? placeApple(setup, body) : apple,
    steps: state.steps + 1,
  };
}

function placeApple({ field, seed }: SnakeSetup, body: readonly number[]): number | undefined {
  const taken = new Set([...body, ...field.walls]);
  const free = range(field.width * field.height).filter((place) => !taken.has(place));
  return free.length > 0 ? pickOne(free, seededRandom(seed + body.length)) : undefined;
}

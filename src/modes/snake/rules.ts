import * as v from 'valibot';
import type { Mode } from '../../core/mode';
import type { Pace } from '../../core/stopwatch';
import { randomSeed } from '../../core/random';
import { type Schema, eachOrDefault, listOf, wholeNumber } from '../../core/schemas';
import { parseSize } from '../../core/size';
import {
  DIRECTIONS,
  type Direction,
  type Field,
  MAZES,
  type Maze,
  wallsOf,
} from '../../games/snake/field';
import {
  type SnakeSetup,
  type SnakeState,
  applesEaten,
  snakeGame,
  startingBody,
} from '../../games/snake/game';

export const SNAKE_SIZES = ['10x14', '14x20', '18x26'] as const;
export const SPEEDS = ['slow', 'normal', 'fast'] as const;

export type Speed = (typeof SPEEDS)[number];

interface SnakeOptions {
  readonly size: (typeof SNAKE_SIZES)[number];
  readonly speed: Speed;
  readonly maze: Maze;
  readonly wraps: boolean;
}

export interface SnakeModeSetup extends SnakeSetup {
  /** The choices behind the field, which bests are kept by. */
  readonly options: SnakeOptions;
}

const optionsSchema = v.object({
  size: v.picklist(SNAKE_SIZES),
  speed: v.picklist(SPEEDS),
  maze: v.picklist(MAZES),
  wraps: v.boolean(),
});

export const snakeOptionsIn = eachOrDefault<SnakeOptions>(optionsSchema.entries, {
  size: '14x20',
  speed: 'normal',
  maze: 'none',
  wraps: false,
});

const STEP_MS: Record<Speed, number> = { slow: 160, normal: 100, fast: 70 };
/** It bounds the work of replaying a save, and stays if a speed is tuned. */
const SHORTEST_STEP_MS = 70;
const MAX_SIDE = 32;
const STALL_MS = 90;

/** The player saw nothing during a stall, so the snake does not move in it. */
const PACE: Pace = { tickMs: 12, counted: (gapMs) => (gapMs > STALL_MS ? 0 : gapMs) };

export function snakeCategory({ size, speed, maze, wraps }: SnakeOptions): string {
  return `snake/${size}/${speed}/${maze}/${wraps ? 'wrap' : 'edges'}`;
}

export function snakeSetup(options: SnakeOptions, seed: number): SnakeModeSetup {
  const size = parseSize(options.size);
  const field = { ...size, walls: wallsOf(options.maze, size), wraps: options.wraps };
  return { field, stepMs: STEP_MS[options.speed], seed, options };
}

const fieldSchema: Schema<Field> = v.object({
  width: wholeNumber(2, MAX_SIDE),
  height: wholeNumber(4, MAX_SIDE),
  walls: listOf(wholeNumber(), MAX_SIDE * MAX_SIDE),
  wraps: v.boolean(),
});

function hasSoundWalls(field: Field): boolean {
  const body = startingBody(field);
  return field.walls.every((wall) => wall < field.width * field.height && !body.includes(wall));
}

export const snake: Mode<SnakeModeSetup, SnakeState, Direction> = {
  id: 'snake',
  game: snakeGame,
  pace: PACE,
  resumeSeconds: 3,
  setupSchema: v.object({
    field: v.pipe(fieldSchema, v.check(hasSoundWalls)),
    stepMs: wholeNumber(SHORTEST_STEP_MS, 1000),
    seed: wholeNumber(),
    options: optionsSchema,
  }),
  moveSchema: v.picklist(DIRECTIONS),

  create: ({ options, random }) => snakeSetup(snakeOptionsIn(options), randomSeed(random)),

  isWaiting: (state) => state.startedAt === undefined,
  restart: ({ run }, random) => ({ ...run.setup, seed: randomSeed(random) }),

  progress: ({ state }) => ({ score: applesEaten(state) }),

  outcome: ({ run, state, status }) => ({
    category: snakeCategory(run.setup.options),
    won: status === 'won',
    timeMs: run.elapsed,
    score: applesEaten(state),
  }),
};

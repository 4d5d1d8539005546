import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/core/lists';
import { DIRECTIONS, MAZES, placeAhead } from '../../../../src/games/snake/field';
import { snakeGame } from '../../../../src/games/snake/game';
import { SNAKE_SIZES, SPEEDS, snake, snakeCategory } from '../../../../src/modes/snake/rules';
import { Table, request, snakeTable, tourField } from '../../../support/play';

const cellOf = ({ setup }, place) => [
  place % setup.field.width,
  Math.floor(place / setup.field.width),
];
const headOf = ({ state }) => cellOf(state, state.body[0]);

/** A snake that is under way on 10 × 14, where place 52 is the cell `[2, 5]`. */
const posed = (changes, options = {}) => ({
  ...snakeTable({ size: '10x14', ...options }).state,
  startedAt: 0,
  apple: 0,
  ...changes,
});
const stepped = (state) => snakeGame.advance(state, 100);

describe('the field', () => {
  it('is 14 × 20 at normal speed by default, with edges and no maze', () => {
    expect(snake.create(request())).toMatchObject({
      field: { width: 14, height: 20, walls: [], wraps: false },
      stepMs: 100,
    });
  });

  it.each(SNAKE_SIZES)('has five different mazes on %s', (size) => {
    const walls = MAZES.map((maze) => snakeTable({ size, maze }).state.setup.field.walls.join());
    expect(new Set(walls.filter(Boolean)).size).toBe(5);
  });

  it.each(SNAKE_SIZES.flatMap((size) => MAZES.map((maze) => [size, maze])))(
    'on %s with maze %s has room to start, no dead end and no closed room',
    (size, maze) => {
      const table = snakeTable({ size, maze });
      const { field } = table.state.setup;
      const exits = (place) =>
        DIRECTIONS.map((direction) => placeAhead(field, place, direction)).filter(
          (next) => next !== undefined && !field.walls.includes(next),
        );
      const reached = new Set(table.state.body);
      for (const place of reached) for (const next of exits(place)) reached.add(next);
      expect(reached.size).toBe(field.width * field.height - field.walls.length);
      expect([...reached].filter((place) => exits(place).length < 2)).toEqual([]);
      expect(table.play('up').wait(200).status).toBe('playing');
    },
  );

  it('keeps a best for every set of options', () => {
    const all = SNAKE_SIZES.flatMap((size) =>
      SPEEDS.flatMap((speed) =>
        MAZES.flatMap((maze) => [true, false].map((wraps) => ({ size, speed, maze, wraps }))),
      ),
    );
    expect(new Set(all.map(snakeCategory)).size).toBe(108);
    expect(snakeTable({ maze: 'gates' }).outcome.category).toBe('snake/14x20/normal/gates/edges');
  });
});

describe('steering', () => {
  it('waits for the first direction, and times its steps from then', () => {
    const table = snakeTable().wait(5030);
    expect(snake.isWaiting(table.state)).toBe(true);
    expect(headOf(table.play('left').wait(99))).toEqual([7, 9]);
    expect(headOf(table.wait(1))).toEqual([6, 9]);
  });

  it.each([
    ['slow', 3],
    ['normal', 5],
    ['fast', 8],
  ])('at %s speed takes %d steps in 560 ms', (speed, steps) => {
    expect(headOf(snakeTable({ speed }).play('up').wait(560))).toEqual([7, 9 - steps]);
  });

  it('moves alike however time is cut into frames', () => {
    const started = () => snakeTable({ wraps: true }).play('right');
    const property = (frames) => {
      const table = started();
      for (const frame of frames) table.wait(frame);
      expect(table.state).toEqual(started().wait(table.position.run.elapsed).state);
    };
    fc.assert(fc.property(fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 40 }), property));
  });

  it('ignores the opposite direction and the present one', () => {
    expect(snakeTable().allows('down')).toBe(false);
    const table = snakeTable().play('left').wait(100);
    expect(DIRECTIONS.filter((direction) => table.allows(direction))).toEqual(['up', 'down']);
  });

  it('judges a turn against the one that waits', () => {
    const table = snakeTable().play('left');
    expect(DIRECTIONS.filter((direction) => table.allows(direction))).toEqual(['up', 'down']);
  });

  it('makes two quick turns on successive steps, and lets no third wait', () => {
    const table = snakeTable().play('left', 'down');
    expect(table.allows('left')).toBe(false);
    expect(headOf(table.wait(100))).toEqual([6, 9]);
    expect(table.allows('left')).toBe(true);
    expect(headOf(table.wait(100))).toEqual([6, 10]);
  });
});

describe('a step', () => {
  it('onto the apple adds one segment, and any other adds none', () => {
    const body = [52, 62, 72];
    expect(stepped(posed({ body, apple: 42 })).body).toEqual([42, 52, 62, 72]);
    expect(stepped(posed({ body })).body).toEqual([42, 52, 62]);
  });

  it('never puts the next apple on the snake or a wall', () => {
    const property = (maze, seed, spare) => {
      const { setup, apple, body: start } = snakeTable({ size: '10x14', maze }, seed).state;
      expect([...start, ...setup.field.walls]).not.toContain(apple);
      const free = range(140).filter((place) => !setup.field.walls.includes(place));
      const body = [1, ...free.slice(2, -spare)];
      expect(free.slice(-spare)).toContain(stepped(posed({ setup, body, heading: 'left' })).apple);
    };
    const spare = fc.integer({ min: 1, max: 5 });
    fc.assert(fc.property(fc.constantFrom(...MAZES), fc.nat(), spare, property));
  });

  it.each([
    ['up', 5, 135],
    ['down', 135, 5],
    ['left', 50, 59],
    ['right', 59, 50],
  ])('%s over the edge kills, unless the field wraps', (heading, from, to) => {
    const pose = { body: [from], heading };
    expect(snakeGame.status(stepped(posed(pose)))).toBe('lost');
    expect(stepped(posed(pose, { wraps: true }))).toMatchObject({ body: [to], crashed: false });
  });

  it('into a wall kills', () => {
    const pose = { body: [42, 52, 62] };
    expect(snakeGame.status(stepped(posed(pose, { maze: 'pillars' })))).toBe('lost');
    expect(snakeGame.status(stepped(posed(pose)))).toBe('playing');
  });

  it('into the body kills, but the cell that the tail leaves is safe', () => {
    const ring = [52, 53, 43, 42];
    expect(stepped(posed({ body: ring }))).toMatchObject({ body: [42, 52, 53, 43] });
    expect(snakeGame.status(stepped(posed({ body: [...ring, 41] })))).toBe('lost');
  });

  it('that fills the field wins', () => {
    const table = tourField(snakeTable({ size: '10x14' }), Infinity);
    expect(new Set(table.state.body).size).toBe(140);
    expect(table.outcome).toMatchObject({ won: true, score: 137 });
  });

  it('is the last once the snake has crashed', () => {
    const table = new Table(snake, snake.create(request())).play('up').wait(60_000);
    expect(table.state).toMatchObject({ crashed: true, steps: 9 });
    expect(table.allows('left')).toBe(false);
  });
});

import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../../src/core/random';
import { LESSON_STEPS } from '../../../../../src/games/link/play/lesson';
import { solve } from '../../../../../src/games/link/solve/solver';
import { classic } from '../../../../../src/modes/classic/rules';
import { inClassic, playing } from '../../../../support/controller';
import { pass, useFakeTime } from '../../../../support/device';
import { oracleRoute } from '../../../../support/oracle';
import { journey, request } from '../../../../support/play';

useFakeTime();

describe('the lesson', () => {
  const teaching = (seed) =>
    classic.create({ ...request(), isNewcomer: true, random: seededRandom(seed) });
  const follow = ({ controller, pick, shown }) =>
    LESSON_STEPS.map(() => {
      const { step, example } = controller.lesson;
      expect(controller.marked).toEqual({ pair: example.pair, mark: 'taught' });
      const rows = shown().split('-');
      const isOutside = example.route.some(([x, y]) => rows[y]?.[x] === undefined);
      const { turns } = oracleRoute(rows, [example.route[0], example.route.at(-1)]);
      pick(...example.pair);
      return [step, turns, isOutside];
    });
  const STEPS = [
    ['straight', 0, false],
    ['two-turns', 2, false],
    ['outside', 2, true],
  ];

  it('has each of its steps on every first board of Classic', () => {
    for (let seed = 0; seed < 40; seed++) {
      const setup = teaching(seed);
      const game = playing(setup.board, { mode: classic, setup });
      expect(follow(game)).toEqual(STEPS);
      expect([game.controller.lesson, game.controller.marked]).toEqual([undefined, undefined]);
    }
  });

  it('has each of its steps in the first level of the Journey, which can then be won', () => {
    const setup = journey.create({ ...request(), variant: '1', isNewcomer: true });
    const game = playing(setup.board, { mode: journey, setup });
    expect(follow(game)).toEqual(STEPS);
    expect(solve(game.match.state.board, setup.rule).answer).toBe('winnable');
  });

  it('takes any pair, starts the clock with the first, and steps back with Undo', async () => {
    const { controller, match, pick } = inClassic('ABBACCDD', { teaches: true });
    expect(controller.marked).toEqual({ pair: [1, 2], mark: 'taught' });
    await pass(1000);
    expect(match.elapsed).toBe(0);
    pick(4, 5);
    await pass(1000);
    expect([controller.lesson.step, match.elapsed]).toEqual(['two-turns', 1000]);
    controller.undo();
    expect(controller.lesson.step).toBe('straight');
  });
});

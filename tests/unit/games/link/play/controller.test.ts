import { describe, expect, it, vi } from 'vitest';
import { Match } from '../../../../../src/core/match';
import { seededRandom } from '../../../../../src/core/random';
import { begin } from '../../../../../src/core/run';
import { formatBoard } from '../../../../../src/games/link/board/notation';
import { LinkController } from '../../../../../src/games/link/play/controller';
import { DeadEnds } from '../../../../../src/games/link/play/dead-ends';
import { LESSON_STEPS } from '../../../../../src/games/link/play/lesson';
import { SolverReplay } from '../../../../../src/games/link/play/solver-replay';
import { solve } from '../../../../../src/games/link/solve/solver';
import { addressBoard } from '../../../../../src/modes/board/rules';
import { classic } from '../../../../../src/modes/classic/rules';
import { deviceClock } from '../../../../../src/platform/clock';
import { pass, useFakeTime } from '../../../../support/device';
import { oracleRoute } from '../../../../support/oracle';
import { arcade, freePlay, journey, localAdviser, puzzle, request } from '../../../../support/play';

useFakeTime();

/** Taking the last column first leaves a dead end. */
const TRAP = 'ABA-BAA';

function playing(board, { mode = addressBoard, setup = {}, edition } = {}) {
  const random = seededRandom(1);
  const position = begin(mode.game, { rule: 'still', pictures: 'fruit', ...setup, board }, edition);
  const match = new Match(mode, position, { clock: deviceClock, random });
  const [ask, logError] = [vi.fn(localAdviser().ask), vi.fn()];
  const controller = new LinkController(match, { adviser: { ask }, random, logError });
  const events = [];
  controller.events.listen(({ type, reason, move }) => events.push(reason ?? move?.type ?? type));
  controller.connect();
  const deadEnds = new DeadEnds(controller);
  if (match.state.terms.atDeadEnd === 'ask') deadEnds.connect();
  match.resume();
  const pick = (...places) => places.forEach((place) => controller.pick(place));
  const shown = () => formatBoard(match.state.board);
  return { match, controller, deadEnds, events, ask, logError, pick, shown };
}

const inClassic = (board, changes) =>
  playing(board, { mode: classic, setup: { ...classic.create(request()), ...changes } });

describe('choosing', () => {
  it.each([
    ['a tile', 'ABBA', [0], 0, ['chosen']],
    ['it again', 'ABBA', [0, 0], undefined, ['chosen', 'released']],
    ['another face', 'ABBA', [0, 1], 1, ['chosen', 'chosen']],
    ['its twin', 'ABBA', [0, 3], undefined, ['chosen', 'pair']],
    ['a twin with no route', 'ABC-BAC', [0, 4], 4, ['chosen', 'no-route']],
    ['ice', 'AaBB', [0, 1], 0, ['chosen', 'frozen']],
    ['a locked tile', 'A=A++', [0, 1], 0, ['chosen', 'locked']],
    [
      'a tile once the keys are gone',
      'A=A++',
      [2, 3, 0, 1],
      undefined,
      ['chosen', 'pair', 'chosen', 'pair'],
    ],
    ['anything beside a burnt fuse', '(0)AABB', [2], undefined, ['burnt-out']],
    ['a face-down twin', 'A_A', [0, 1], undefined, ['chosen', 'pair']],
    ['a face-down twin with no route', 'ABC-B_AC', [0, 4], 4, ['chosen', 'chosen']],
    ['the twin of a face-down tile with no route', 'ABC-B_AC', [4, 0], 0, ['chosen', 'chosen']],
    ['a gap and a stone', 'AA.*', [0, 2, 3], 0, ['chosen']],
  ])('%s', (_, board, places, chosen, expected) => {
    const { controller, events, pick } = playing(board);
    pick(...places);
    expect([controller.chosen, events]).toEqual([chosen, expected]);
  });

  it('does nothing in a paused game', () => {
    const { match, events, pick } = playing('AA');
    match.pause();
    pick(0, 1);
    expect(events).toEqual([]);
  });

  it('is not brought back by Undo', () => {
    const { controller, pick, shown } = playing('AABB');
    pick(0, 1);
    controller.undo();
    expect([shown(), controller.chosen]).toEqual(['AABB', undefined]);
  });

  it('lights no face-down twin', () => {
    const { controller, pick } = playing('A_A_AA');
    controller.lightsTwins = true;
    pick(0);
    expect(controller.twins).toEqual([3]);
  });

  it('lights twins only while that is on, and then counts as help', () => {
    const { controller, match, pick } = playing('ABAB-AaBB');
    pick(0);
    expect([controller.twins, match.state.helped]).toEqual([[], false]);
    controller.lightsTwins = true;
    pick(1);
    expect([controller.twins, match.state.helped]).toEqual([[3, 6, 7], true]);
    pick(1);
    expect(controller.twins).toEqual([]);
  });
});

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

describe('the tools', () => {
  it('say why they cannot be used', async () => {
    const { controller, events } = inClassic('AABB', { coins: 1 });
    controller.undo();
    controller.buyTime();
    await controller.hint();
    await controller.hint();
    expect(events).toEqual(['nothing-to-undo', 'no-coins', 'hint', 'hint-shown']);
  });

  it('win by hints alone', async () => {
    const { match, controller, pick } = playing(TRAP);
    while (match.isPlaying) {
      await controller.hint();
      expect([controller.marked.mark, controller.verdict]).toEqual(['hinted', 'winnable']);
      pick(...controller.marked.pair);
    }
    expect(match.position.status).toBe('won');
  });

  it('keep a tile that is chosen while a hint is on its way, and drop an earlier one', async () => {
    const { controller, pick } = playing('AABB');
    pick(0);
    const asking = controller.hint();
    expect(controller.chosen).toBeUndefined();
    pick(2);
    await asking;
    expect([controller.chosen, controller.marked.mark]).toEqual([2, 'hinted']);
  });

  it('give no hint to a game that was paused meanwhile', async () => {
    const { match, controller } = playing('AABB');
    const asking = controller.hint();
    match.pause();
    await asking;
    expect(match.position.run.moves).toEqual([]);
  });

  it('call a lost board lost, as help but with no hint', async () => {
    const { match, controller, events } = playing('ABC-BAC');
    await controller.hint();
    expect([events, match.state.helped]).toEqual([['help', 'board-lost'], true]);
  });

  it.each([
    ['a plain board at once', 'AB-BA', 0],
    ['a board with stones through the adviser', 'AB*-BA*', 1],
  ])('shuffle %s', async (_, board, questions) => {
    const { match, controller, deadEnds, ask } = playing(board);
    deadEnds.dismiss();
    await controller.shuffle();
    expect(match.state.isDeadEnd).toBe(false);
    expect(ask).toHaveBeenCalledTimes(questions);
  });

  it('shuffle once for several taps while the adviser works', async () => {
    const { controller, events, ask } = playing('AABB*');
    await Promise.all([controller.shuffle(), controller.shuffle()]);
    expect([ask.mock.calls.length, events]).toEqual([1, ['help', 'shuffle']]);
  });

  it.each(['hint', 'shuffle'])('report a failed %s, and work the next time', async (tool) => {
    const { controller, events, ask, logError } = playing('AABB*');
    ask.mockRejectedValueOnce(new Error('No worker'));
    await controller[tool]();
    await controller[tool]();
    expect([events[0], events.at(-1)]).toEqual(['adviser-failed', tool]);
    expect(logError).toHaveBeenCalledWith(new Error('No worker'));
  });
});

describe('help', () => {
  const deadEnd = async ({ pick }) => {
    pick(2, 5);
    await pass();
  };

  it.each([
    ['a hint', true, ({ controller }) => controller.hint()],
    ['a shuffle', true, ({ controller }) => controller.shuffle()],
    [
      'a shuffle at a dead end',
      true,
      (game) => deadEnd(game).then(() => game.controller.shuffle()),
    ],
    ['Rewind', true, (game) => deadEnd(game).then(() => game.deadEnds.rewind())],
    [
      'the losing pair',
      true,
      (game) => deadEnd(game).then(() => game.deadEnds.noteLosingPairShown()),
    ],
    ['Undo, even at a dead end', false, (game) => deadEnd(game).then(() => game.controller.undo())],
  ])('by %s is %s', async (_, helped, use) => {
    const game = playing(TRAP);
    await use(game);
    expect(game.match.state.helped).toBe(helped);
  });

  it('is not a shuffle that Classic makes by itself', async () => {
    const game = inClassic(TRAP);
    await deadEnd(game);
    expect([game.events.at(-1), game.match.state.helped]).toEqual(['shuffle', false]);
  });

  it('in Classic is a pair, also on a board that leads to a dead end', async () => {
    const { controller, events, match } = inClassic('ABC-BAC');
    await controller.hint();
    expect([events, match.state.hint]).toEqual([['hint'], [2, 5]]);
  });
});

it.each(['undo', 'rewind'])('refuses to %s a run of edition 1 that it would end', async (tool) => {
  const options = { mode: freePlay, setup: { timer: 'normal' }, edition: 1 };
  const { match, controller, deadEnds, events, pick } = playing(TRAP, options);
  match.playUntil(14_000);
  pick(2, 5);
  match.playUntil(16_000);
  await (tool === 'undo' ? controller.undo() : deadEnds.rewind());
  expect([events.at(-1), match.isPlaying]).toEqual(['no-time', true]);
});

describe('a dead end', () => {
  it('finds the losing pair, and marks it after a rewind that was asked for early', async () => {
    const { controller, deadEnds, pick, shown } = playing(TRAP);
    pick(2, 5);
    expect(deadEnds.current).toMatchObject({ rewind: 'searching', shuffle: 'offered' });
    await deadEnds.rewind();
    expect([shown(), deadEnds.current]).toEqual([TRAP, undefined]);
    expect(controller.marked).toEqual({ pair: [2, 5], mark: 'wrong' });
  });

  it('can be dismissed, and Hint brings it back', async () => {
    const { controller, deadEnds, pick } = playing(TRAP);
    pick(2, 5);
    deadEnds.dismiss();
    expect(deadEnds.current).toBeUndefined();
    await controller.hint();
    await pass();
    expect(deadEnds.current).toMatchObject({
      isAskedFor: true,
      rewind: { pairs: 1, isProved: true },
    });
  });

  it('searches again when Rewind follows a failure', async () => {
    const { deadEnds, ask, pick, shown } = playing(TRAP);
    ask.mockRejectedValueOnce(new Error('No worker'));
    pick(2, 5);
    await pass();
    expect(deadEnds.current.rewind).toBe('failed');
    await deadEnds.rewind();
    expect(shown()).toBe(TRAP);
  });

  it('says when no shuffle can help, or the mode has none', async () => {
    const { controller, deadEnds } = playing('***-*A*-***-A**');
    await controller.shuffle();
    expect(deadEnds.current).toMatchObject({ rewind: 'none', shuffle: 'hopeless' });
    expect(playing('AB-BA', { mode: puzzle }).deadEnds.current.shuffle).toBe('not-offered');
  });

  describe('in Arcade', () => {
    /** The stone sends its shuffles to the adviser. */
    const inArcade = async () =>
      playing('ABA*-BAA.', { mode: arcade, setup: await arcade.create(request()) });

    it('is shuffled once by the adviser, for a shuffle and as no help', async () => {
      const { match, events, ask, pick } = await inArcade();
      pick(2, 6);
      await pass();
      expect([events, ask.mock.calls.length]).toEqual([['chosen', 'pair', 'shuffle'], 1]);
      expect(match.state).toMatchObject({ helped: false, stock: { shuffle: 1 } });
    });

    it('holds the clock after a failure, until Shuffle is tapped', async () => {
      const { match, controller, ask, pick } = await inArcade();
      ask.mockRejectedValueOnce(new Error('No worker'));
      pick(2, 6);
      await pass(3000);
      expect([match.state.isDeadEnd, match.elapsed]).toEqual([true, 0]);
      await controller.shuffle();
      expect(match.state).toMatchObject({ isDeadEnd: false, helped: false });
    });
  });

  it('asks nothing where the game shuffles by itself', async () => {
    const { controller, events, ask, pick } = inClassic(TRAP);
    pick(2, 5);
    await pass();
    expect([events, controller.state.isDeadEnd]).toEqual([['chosen', 'pair', 'shuffle'], false]);
    expect(ask).not.toHaveBeenCalled();
  });
});

it('coaches each board once, as help, and not while paused', async () => {
  const { match, controller, ask, pick } = playing('ABACC-BAADD');
  match.pause();
  controller.setCoaching(true);
  await pass();
  expect(match.state.helped).toBe(false);

  match.resume();
  await pass();
  expect([controller.verdict, match.state.helped]).toEqual(['winnable', true]);
  pick(2, 7);
  await pass();
  expect(controller.verdict).toBe('lost');
  expect(ask).toHaveBeenCalledTimes(2);
});

it('follows the solver’s replay, which plays a copy of the board', async () => {
  const { match, pick } = playing('ABACC-BAADD');
  pick(3, 4);
  const { position } = match;
  const replay = new SolverReplay(position, { clock: deviceClock, random: seededRandom(1) });
  const controller = new LinkController(replay.match, { adviser: localAdviser() });
  controller.connect();
  const { line } = solve(position.state.board, 'still');
  replay.show(line);

  for (const pair of line) {
    await pass(420);
    expect(controller.marked.pair).toEqual(pair);
    await pass(420);
    expect(controller.marked).toBeUndefined();
  }
  expect([replay.match.position.status, match.state]).toEqual(['won', position.state]);
});

describe('a fuse that burns out', () => {
  const burnt = async () => {
    const game = playing('(2)AABBCCDD');
    game.pick(2, 3, 4, 5);
    await pass();
    return game;
  };

  it('is a dead end, from which Undo gives the fuse its pair back', async () => {
    const { controller, deadEnds, shown } = await burnt();
    expect([shown(), deadEnds.current.shuffle]).toEqual(['(0)AA....DD', 'offered']);
    controller.undo();
    expect([shown(), deadEnds.current]).toEqual(['(1)AA..CCDD', undefined]);
  });

  it('is rewound to the last position that can be won, where a hint puts it out', async () => {
    const { controller, deadEnds, match, shown } = await burnt();
    await deadEnds.rewind();
    await controller.hint();
    expect([shown(), match.state.hint]).toEqual(['(1)AA..CCDD', [0, 1]]);
  });

  it('is put out by a shuffle', async () => {
    const { controller, match, shown } = await burnt();
    await controller.shuffle();
    expect(shown()).toMatch(/^[AD]{2}\.{4}[AD]{2}$/);
    expect(match.state.isDeadEnd).toBe(false);
  });
});

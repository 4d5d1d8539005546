import { describe, expect, it } from 'vitest';
import { TRAP, inClassic, playing } from '../../../../support/controller';
import { pass, useFakeTime } from '../../../../support/device';
import { freePlay } from '../../../../support/play';

useFakeTime();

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
    ['a board with stones through the thinker', 'AB*-BA*', 1],
  ])('shuffle %s', async (_, board, questions) => {
    const { match, controller, deadEnds, ask } = playing(board);
    deadEnds.dismiss();
    await controller.shuffle();
    expect(match.state.isDeadEnd).toBe(false);
    expect(ask).toHaveBeenCalledTimes(questions);
  });

  it('shuffle once for several taps while the thinker works', async () => {
    const { controller, events, ask } = playing('AABB*');
    await Promise.all([controller.shuffle(), controller.shuffle()]);
    expect([ask.mock.calls.length, events]).toEqual([1, ['help', 'shuffle']]);
  });

  it.each(['hint', 'shuffle'])('report a failed %s, and work the next time', async (tool) => {
    const { controller, events, ask, logError } = playing('AABB*');
    ask.mockRejectedValueOnce(new Error('No worker'));
    await controller[tool]();
    await controller[tool]();
    expect([events[0], events.at(-1)]).toEqual(['thinker-failed', tool]);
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
    ['the losing pair', true, (game) => deadEnd(game).then(() => game.deadEnds.showLosingPair())],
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

it.each(['undo', 'rewind'])(
  'refuses to %s where the seconds that it takes would end the run',
  async (tool) => {
    const options = { mode: freePlay, setup: { timer: 'normal' }, terms: { undoTakesTime: true } };
    const { match, controller, deadEnds, events, pick } = playing(TRAP, options);
    match.playUntil(14_000);
    pick(2, 5);
    match.playUntil(16_000);
    await (tool === 'undo' ? controller.undo() : deadEnds.rewind());
    expect([events.at(-1), match.isPlaying]).toEqual(['no-time', true]);
  },
);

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

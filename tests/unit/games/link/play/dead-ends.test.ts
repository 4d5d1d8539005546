import { describe, expect, it } from 'vitest';
import { TRAP, inClassic, playing } from '../../../../support/controller';
import { pass, useFakeTime } from '../../../../support/device';
import { arcade, puzzle, request } from '../../../../support/play';

useFakeTime();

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
    /** The stone sends its shuffles to the thinker. */
    const inArcade = async () =>
      playing('ABA*-BAA.', { mode: arcade, setup: await arcade.create(request()) });

    it('is shuffled once by the thinker, for a shuffle and as no help', async () => {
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

import { describe, expect, it, vi } from 'vitest';
import { Adviser } from '../../../../../src/games/link/solve/adviser';
import { Advice } from '../../../../../src/games/link/play/advice';
import { literalBoard, pair } from '../../../../support/play';

function adviceOn(board) {
  const table = literalBoard(board);
  const adviser = new Adviser();
  const ask = vi.fn(async (question, ...details) => adviser[question](...details));
  return { table, ask, advice: new Advice({ ask }, () => table.state) };
}

describe('advice', () => {
  it('is asked for once for each board', async () => {
    const { table, ask, advice } = adviceOn('AABB');
    const verdicts = await Promise.all([advice.verdict(), advice.verdict()]);
    expect(verdicts).toMatchObject([{ answer: 'winnable' }, { answer: 'winnable' }]);
    expect(ask).toHaveBeenCalledOnce();
    expect(advice.known).toBe(verdicts[0]);
    table.play(pair(0, 1));
    expect(advice.known).toBeUndefined();
  });

  it('is not asked for a board that has gone', async () => {
    const { table, ask, advice } = adviceOn('AABB');
    const asking = advice.verdict();
    table.play(pair(0, 1));
    expect(await asking).toBeUndefined();
    expect(ask).not.toHaveBeenCalled();
  });

  it('is dropped when the board changes before it comes', async () => {
    const { table, ask, advice } = adviceOn('AABB');
    ask.mockImplementationOnce(async () => {
      table.play(pair(0, 1));
      return { answer: 'lost' };
    });
    expect([await advice.verdict(), advice.known]).toEqual([undefined, undefined]);
  });

  it('goes on after a question has failed', async () => {
    const { ask, advice } = adviceOn('AABB');
    ask.mockRejectedValueOnce(new Error('No worker'));
    await expect(advice.verdict()).rejects.toThrow('No worker');
    expect(await advice.verdict()).toMatchObject({ answer: 'winnable' });
  });

  it('says when there is no way back', async () => {
    const { table, advice } = adviceOn('AB.C-BA.C');
    table.play(pair(3, 7));
    expect(await advice.rewind()).toBe('none');
  });
});

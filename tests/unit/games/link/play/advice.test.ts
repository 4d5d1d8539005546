import { describe, expect, it, vi } from 'vitest';
import { pickOne, seededRandom } from '../../../../../src/core/random';
import { openPairs } from '../../../../../src/games/link/board/links';
import { formatBoard } from '../../../../../src/games/link/board/notation';
import { pairsPlayed } from '../../../../../src/games/link/play/state';
import { tilesAt } from '../../../../../src/games/link/solve/proof';
import { solve } from '../../../../../src/games/link/solve/solver';
import { Thinker } from '../../../../../src/games/link/thinker';
import { Advice } from '../../../../../src/games/link/play/advice';
import { findRewind } from '../../../../../src/games/link/play/rewind';
import { literalBoard, localThinker, pair } from '../../../../support/play';

function adviceOn(board, rule) {
  const table = literalBoard(board, rule);
  const ask = vi.fn(localThinker().ask);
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

  it('gives the thinker the latest proof as a guess once no proof clears the board', async () => {
    const { state } = literalBoard('AABB');
    const proofs = [[[0, 1]], [[2, 3]]].map((proof) => ({ board: state.board, proof }));
    const ask = vi.fn(localThinker().ask);
    await new Advice({ ask }, () => ({ ...state, proofs })).verdict();
    const [[, [, , guess]]] = ask.mock.calls;
    expect(guess).toEqual([tilesAt(state.board, [2, 3])]);
  });

  it('is cancelled for a board that has gone', async () => {
    const { table, ask, advice } = adviceOn('AABB');
    const asking = advice.verdict();
    const [[, , { signal }]] = ask.mock.calls;
    advice.dropStale();
    expect(signal.aborted).toBe(false);
    table.play(pair(0, 1));
    advice.dropStale();
    expect([signal.aborted, await asking]).toEqual([true, undefined]);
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

  it('rewinds to the last position that can be won', async () => {
    const distances = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const { board, rule } = new Thinker().makePuzzle('easy', seed % 3);
      const { table, advice } = adviceOn(formatBoard(board), rule);
      const random = seededRandom(seed);
      while (table.status === 'playing' && !table.state.isDeadEnd) {
        table.play(pair(...pickOne(openPairs(table.state.board), random)));
      }
      if (table.status === 'won') continue;
      const boards = pairsPlayed(table.state).map(({ before }) => before);
      const last = boards.findLastIndex((each) => solve(each, rule).answer === 'winnable');
      const pairs = boards.length - last;
      expect(await findRewind(advice)).toMatchObject({ pairs, isProved: true });
      distances.add(pairs);
    }
    expect(distances.size).toBeGreaterThan(2);
  });

  it('says when there is no way back', async () => {
    const { table, advice } = adviceOn('AB.C-BA.C');
    table.play(pair(3, 7));
    expect(await findRewind(advice)).toBe('none');
  });
});

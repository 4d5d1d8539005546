import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../../src/games/link/deal/difficulties';
import { openPairs } from '../../../src/games/link/board/links';
import { parseBoard } from '../../../src/games/link/board/notation';
import { range } from '../../../src/core/lists';
import { MAHJONG_SIZES } from '../../../src/modes/mahjong/rules/options';
import { oracleAccepts } from '../../support/oracle';
import { Table, UNDO, hint, mahjong, pair, request } from '../../support/play';

const dealt = (options, seed) => mahjong.create(request({ options }, seed));
const facesOf = ({ board }) => [...board.replaceAll('-', '')];
const cleared = (table) =>
  table.play(...table.position.run.setup.proof.map((each) => pair(...each)));

describe('Mahjong', () => {
  it('is the whole set, at rest and without a countdown, unless the player chooses', async () => {
    const table = new Table(mahjong, await dealt());
    expect(table.state).toMatchObject({ rule: 'still', board: { width: 9, height: 16 } });
    expect(table.wait(3_600_000).status).toBe('playing');
  });

  it.each(MAHJONG_SIZES)('deals %s with four of each face, and a way to win', async (size) => {
    for (const hasGravity of [false, true]) {
      for (const difficulty of DIFFICULTIES) {
        const setup = await dealt({ size, hasGravity, difficulty });
        const faces = facesOf(setup);
        const counts = faces.map((face) => faces.filter((other) => other === face).length);
        expect(new Set(counts)).toEqual(new Set([4]));
        expect(setup.rule).toBe(hasGravity ? 'down' : 'still');
        expect(oracleAccepts(setup.board.split('-'), setup.proof, setup.rule)).toBe(true);
      }
    }
  });

  it('draws small boards from the whole set', async () => {
    const setups = await Promise.all(range(12).map((seed) => dealt({ size: '6x12' }, seed)));
    expect(new Set(setups.flatMap(facesOf)).size).toBe(36);
  });

  it('opens with fewer pairs the harder it is', async () => {
    const opening = async (difficulty) => {
      const setups = await Promise.all(range(12).map((seed) => dealt({ difficulty }, seed)));
      return setups.flatMap(({ board }) => openPairs(parseBoard(board))).length;
    };
    const [easy, normal, hard] = await Promise.all(DIFFICULTIES.map(opening));
    expect([easy > normal, normal > hard]).toEqual([true, true]);
  });

  it('ranks a win by its time and options, and a helped one apart', async () => {
    const setup = await dealt({ size: '6x12', hasGravity: true, difficulty: 'hard' });
    const [first] = setup.proof;
    const table = () => new Table(mahjong, setup).wait(61_000);
    const category = 'mahjong/6x12/hard/gravity';
    expect(table().outcome.ranked).toBeUndefined();
    expect(cleared(table().play(pair(...first), UNDO)).outcome).toEqual({
      category,
      won: true,
      timeMs: 61_000,
      ranked: {},
    });
    expect(cleared(table().play(hint(...first))).outcome.category).toBe(`${category}/helped`);
  });
});

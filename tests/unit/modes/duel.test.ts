import { describe, expect, it } from 'vitest';
import { isOver } from '../../../src/core/match-rules';
import { seededRandom } from '../../../src/core/random';
import { faceOf, isTile, placesWhere } from '../../../src/games/link/board/board';
import { parMsOf } from '../../../src/games/link/play/par';
import { duel, winsAfter } from '../../../src/modes/duel/rules';
import { DUEL_SIZES } from '../../../src/modes/duel/rules/options';
import { Table, UNDO, hint, pair, request, winningMoves } from '../../support/play';

const round = (changes) => new Table(duel, { ...duel.create(request()), ...changes });

describe('a Duel', () => {
  it('gives both players the same 6 × 6 board, each their own', () => {
    const table = round();
    expect(table.state[0].board).toMatchObject({ width: 6, height: 6 });
    expect(table.state[0].board).toEqual(table.state[1].board);
    table.play({ player: 1, move: winningMoves(table.state[1])[0] });
    expect(table.state.map(({ tilesLeft }) => tilesLeft)).toEqual([36, 34]);
  });

  it.each([
    { winners: [1, 1], wins: [0, 2] },
    { winners: [0, 1, 0], wins: [2, 1] },
  ])('is the best of three: $wins', ({ winners, wins }) => {
    const random = seededRandom(5);
    let table;
    for (const player of winners) {
      if (table) expect(isOver(duel, table.position)).toBe(false);
      table = round(table && duel.nextBoard.create(table.position, random)).wait(1000);
      table.play(...winningMoves(table.state[player]).map((move) => ({ player, move })));
    }
    expect(isOver(duel, table.position)).toBe(true);
    expect(winsAfter(table.position)).toEqual(wins);
    expect(table.outcome).toEqual({
      category: 'duel',
      won: true,
      timeMs: 1000 * winners.length,
      parMs: parMsOf(table.position.run.setup) * winners.length,
    });
  });

  it('ends the round for the slower player too', () => {
    const table = round({ board: 'AA' }).play({ player: 0, move: pair(0, 1) });
    expect(table.allows({ player: 1, move: pair(0, 1) })).toBe(false);
  });

  it("shuffles one player's dead end and leaves the other board alone", () => {
    const table = round({ board: 'ABC-BAC' }).play({ player: 1, move: pair(2, 5) });
    const [other] = table.state;
    table.play(duel.automaticMove(table.state, seededRandom(1)));
    expect(table.state[0]).toBe(other);
    expect(table.state[1]).toMatchObject({ isDeadEnd: false, tilesLeft: 4 });
    expect(duel.automaticMove(table.state, seededRandom(1))).toBeUndefined();
  });

  it.each([UNDO, hint(2, 3), { type: 'shuffle', board: '..BB' }])('has no $type', (move) => {
    const table = round({ board: 'AABB' }).play({ player: 0, move: pair(0, 1) });
    expect(table.allows({ player: 0, move })).toBe(false);
  });

  it.each(DUEL_SIZES)(
    'deals %s, with a head start that leaves a part of the same board',
    (size) => {
      for (const [headStart, share] of [
        ['small', 2 / 3],
        ['medium', 1 / 2],
        ['large', 1 / 3],
      ]) {
        const options = { size, favoured: 1, headStart };
        const table = new Table(duel, duel.create(request({ options })));
        const [full, eased] = table.state.map(({ board }) => board);
        expect(`${full.width}x${full.height}`).toBe(size);
        expect(table.state[1].tilesLeft).toBe(2 * Math.round((share * full.cells.length) / 2));
        for (const place of placesWhere(eased.cells, isTile)) {
          expect(faceOf(eased.cells[place])).toBe(faceOf(full.cells[place]));
        }
        table.play(...winningMoves(table.state[1]).map((move) => ({ player: 1, move })));
        expect(winsAfter(table.position)).toEqual([0, 1]);
      }
    },
  );

  it('keeps its options from round to round, and has no props unless asked', () => {
    const options = { size: '6x4', hasProps: true, favoured: 0, headStart: 'large' };
    const { position } = new Table(duel, duel.create(request({ options })));
    expect(duel.nextBoard.create(position, seededRandom(2))).toMatchObject(options);
    expect(duel.restart(position, seededRandom(2))).toMatchObject(options);
    expect(round().state[0].hasProps).toBe(false);
  });

  it('keeps the rounds won through a restart', () => {
    expect(duel.restart(round({ wins: [1, 0] }).position, seededRandom(2)).wins).toEqual([1, 0]);
  });
});

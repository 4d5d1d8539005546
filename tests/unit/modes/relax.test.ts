import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Match } from '../../../src/core/match';
import { seededRandom } from '../../../src/core/random';
import { begin } from '../../../src/core/run';
import { boardFitting } from '../../../src/modes/relax/board-size';
import { GLOW_AFTER_MS, relaxMode } from '../../../src/modes/relax/rules';
import { TILE_SIZES } from '../../../src/modes/relax/rules/options';
import { GridView } from '../../../src/ui/board/grid-view';
import { Table, pair, relax, request } from '../../support/play';

const anyRoom = fc.record({
  width: fc.integer({ min: 320, max: 2000 }),
  height: fc.integer({ min: 368, max: 1400 }),
});
const cellPx = (room, tiles) => GridView.fitting(boardFitting(room, tiles), room).cellPx;

function matchOn(board) {
  const position = begin(relax.game, { board, rule: 'still', pictures: 'animals', picture: 0 });
  const clock = { now: () => 0, every: () => () => {} };
  const match = new Match(relax, position, { clock, random: seededRandom(1) });
  match.resume();
  return match;
}

describe('a board', () => {
  it('has tiles of the chosen size on any screen, and a larger choice never has more', () => {
    fc.assert(
      fc.property(anyRoom, (room) => {
        const [medium, large, huge] = TILE_SIZES.map((tiles) => cellPx(room, tiles));
        expect(medium).toBeGreaterThanOrEqual(44);
        expect(large).toBeGreaterThanOrEqual(56);
        expect(huge).toBeGreaterThanOrEqual(72);
        const counts = TILE_SIZES.map((tiles) => boardFitting(room, tiles)).map(
          ({ width, height }) => width * height,
        );
        expect(counts).toEqual(counts.toSorted((a, b) => b - a));
      }),
    );
  });

  it('of any size is cleared by its proof', () => {
    fc.assert(
      fc.property(anyRoom, fc.constantFrom(...TILE_SIZES), fc.nat(), (room, tiles, seed) => {
        const boardFor = (size) => boardFitting(room, size);
        const mode = relaxMode({ boardFor, nextPicture: () => 0 });
        const setup = mode.create(request({ options: { tiles } }, seed));
        const table = new Table(mode, setup).play(...setup.proof.map((places) => pair(...places)));
        expect(table.outcome).toMatchObject({ won: true });
        expect(table.outcome.score).toBeUndefined();
      }),
    );
  });
});

describe('a game', () => {
  it('shuffles a dead end at once', () => {
    const match = matchOn('ABA-BAA');
    match.play(pair(2, 5));
    expect(match.position.run.moves.map(({ move }) => move.type)).toEqual(['pair', 'shuffle']);
    expect(match.state).toMatchObject({ isDeadEnd: false, tilesLeft: 4 });
  });

  it('marks a pair once, a long while after the last move, and is never lost', () => {
    const match = matchOn('AABBCC');
    match.playUntil(5000);
    match.play(pair(0, 1));
    match.playUntil(5000 + GLOW_AFTER_MS - 1);
    expect(match.state.hint).toBeUndefined();
    match.playUntil(24 * 3_600_000);
    expect(match.position.run.moves.map(({ at }) => at)).toEqual([5000, 5000 + GLOW_AFTER_MS]);
    expect(match.play(pair(...match.state.hint))).toBe(true);
  });
});

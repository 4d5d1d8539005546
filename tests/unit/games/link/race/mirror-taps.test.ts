import { expect, it } from 'vitest';
import { Match } from '../../../../../src/core/match';
import { begin } from '../../../../../src/core/run';
import { formatBoard } from '../../../../../src/games/link/board/notation';
import { LinkController } from '../../../../../src/games/link/play/controller';
import { relaxedGame } from '../../../../../src/games/link/play/game';
import { MirrorTaps } from '../../../../../src/games/link/race/mirror-taps';
import { localThinker } from '../../../../support/play';
import { STOPPED_CLOCK } from '../../../../support/race-player';

const FLIP_AT = 1000;

/** A board of one row. `tap` takes a column of the screen, and when the finger came down on it. */
function oneRow(board) {
  const start = begin(relaxedGame, { board, rule: 'still', pictures: 'fruit' });
  const match = new Match({ game: relaxedGame }, start, { clock: STOPPED_CLOCK });
  match.resume();
  const controller = new LinkController(match, { thinker: localThinker() });
  const taps = new MirrorTaps(controller);
  let isMirrored = false;
  return {
    controller,
    left: () => formatBoard(match.state.board),
    flip(at = FLIP_AT) {
      isMirrored = !isMirrored;
      taps.noteFlip(at);
    },
    tap(column, downAt) {
      const places = [column, board.length - 1 - column];
      taps.tap(...(isMirrored ? places.reverse() : places), downAt);
    },
  };
}

it.each([
  ['was down before the flip', FLIP_AT - 2000, 0],
  ['lands too soon to have seen it', FLIP_AT + 400, 0],
  ['lands later', FLIP_AT + 500, 5],
])('a finger that %s picks the tile that it was aimed at', (_, downAt, chosen) => {
  const row = oneRow('AABBCC');
  row.flip();
  row.tap(0, downAt);
  expect(row.controller.chosen).toBe(chosen);
});

it.each([
  ['where it was', 1],
  ['where it is now', 4],
])('a chosen tile stays chosen, and takes its twin %s', (_, column) => {
  const row = oneRow('AABBCC');
  row.tap(0, 0);
  row.flip();
  row.tap(column, FLIP_AT + 100);
  expect(row.left()).toBe('..BBCC');
});

it.each([
  [1000, '..BBCC'],
  [1300, 'AABBCC'],
])('a twin’s old place, tapped %i ms after the flip, leaves %s', (lateMs, left) => {
  const row = oneRow('AABBCC');
  row.tap(0, 0);
  row.flip();
  row.tap(1, FLIP_AT + lateMs);
  expect(row.left()).toBe(left);
});

it('a pair that is aimed at the flipped board at once is played', () => {
  const row = oneRow('ABCAABDCDA');
  row.flip();
  row.tap(1, FLIP_AT + 10);
  row.tap(3, FLIP_AT + 20);
  expect(row.left()).toBe('ABCAAB.C.A');
});

it('a finger that was down before the flip plays no other pair', () => {
  const row = oneRow('AABBCC');
  row.tap(0, 0);
  row.flip();
  row.tap(4, FLIP_AT - 1);
  expect([row.left(), row.controller.chosen]).toEqual(['AABBCC', 4]);
});

it('a double tap lets the tile go, though its reflection is its twin', () => {
  const row = oneRow('ABBA');
  row.flip();
  row.tap(0, FLIP_AT + 100);
  row.tap(0, FLIP_AT + 200);
  expect([row.left(), row.controller.chosen]).toEqual(['ABBA', undefined]);
});

it('two flips under one finger undo each other', () => {
  const row = oneRow('AABBCC');
  row.flip();
  row.flip(FLIP_AT + 200);
  row.tap(0, FLIP_AT - 10);
  expect(row.controller.chosen).toBe(0);
});

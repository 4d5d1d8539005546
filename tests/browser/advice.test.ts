import { expect, test } from 'vitest';
import { begin } from '../../src/core/run';
import { puzzle } from '../support/play';
import { newPlayer } from './support/phones';
import { until } from './support/player';
import { playerAt } from './support/races';

/** Pairing the last column leaves a dead end; other orders win. */
const TRAP = '#/board/still/ABA-BAA';
const LAST_COLUMN = [
  [1, 3],
  [2, 3],
];
/** The same trap, with a pair to spare: the board is lost before it is stuck. */
const SLOW_TRAP = '#/board/still/ABA-BAA-.CC';

test('hints alone win a falling board with stones and ice', async () => {
  const player = await newPlayer('#/free');
  for (const fold of ['Size', 'Movement', 'Special tiles']) await player.press(fold);
  await player.press('6 × 8');
  await player.press('A few', 'Stones');
  await player.press('Many', 'Ice');
  await player.press('Tiles fall');
  await player.press('Start');
  const dealt = await player.labels();
  expect(dealt.join()).toMatch(/Stone/);
  expect(dealt.join()).toMatch(/frozen/);

  const pairs = dealt.filter((label) => !/^(Stone|Empty)/.test(label)).length / 2;
  for (let pair = 0; pair < pairs; pair++) {
    await player.press('Hint');
    const hinted = await until(async () => {
      const cells = (await player.cells()).filter((cell) => cell.remark === 'hint');
      return cells.length === 2 && cells;
    });
    for (const cell of hinted) await player.tap(cell);
  }
  await player.sees('Board cleared With help');

  await player.open('#/free');
  await player.press('Start');
  await player.sees('Tiles fall');
  expect(await player.labels()).toHaveLength(48);
});

test('Hint lets go of the chosen tile, but keeps one that is chosen while it thinks', async () => {
  const holdQuestions = () => {
    const ask = Worker.prototype.postMessage;
    const asked = new Promise((resolve) => (window.letItThink = resolve));
    Worker.prototype.postMessage = function (question, transfer) {
      void asked.then(() => ask.call(this, question, transfer));
    };
  };
  const player = await newPlayer('#/board/still/AA-BB-CC', { prepare: holdQuestions });
  await player.tapCells([1, 1]);
  await player.press('Hint');
  await player.tapCells([1, 2]);
  await player.page.evaluate('letItThink()');
  await player.sees('Try ');
  expect(await player.score()).toBe(0);
  await player.tapCells([1, 1]);
  expect(await player.score()).toBe(10);
});

test('Rewind leaves a dead end for the last position that can be won', async () => {
  const player = await newPlayer(SLOW_TRAP);
  const dealt = await player.labels();
  await player.tapCells(...LAST_COLUMN, [3, 2], [3, 3]);
  await player.press('Show me');
  await player.sees('lost the board, 2 pairs ago');
  expect(await player.look('focused')).toBe('Rewind Counts as help');
  await player.press('Rewind');
  await player.sees('You can win from here');
  expect(await player.labels()).toEqual(dealt);
  await expect.poll(() => player.look('focused')).toContain('row');
  await player.clearBoard();
  await player.sees('Board cleared With help');
});

test('a dead end keeps the losing pair to itself, and Undo from it costs nothing', async () => {
  const player = await newPlayer(TRAP);
  await player.tapCells(...LAST_COLUMN);
  await player.aim('Show me');
  expect(await player.look('buttons')).toEqual([
    'Rewind Counts as help',
    'Undo',
    'Shuffle Counts as help',
    'Show me Counts as help',
  ]);
  expect(await player.text()).not.toContain('lost the board');
  expect(await player.look('find', 'canvas')).toHaveLength(1);
  await player.press('Undo');
  await player.seesNo('No moves left');
  await player.clearBoard();
  await player.sees('Board cleared All by yourself');
});

test.for(['Show me', 'Shuffle'])('at a dead end, %s is help and takes no points', async (name) => {
  const player = await newPlayer(TRAP);
  await player.tapCells(...LAST_COLUMN);
  await player.aim('Show me');
  const score = await player.score();
  await player.press(name);
  await player.sees(name === 'Shuffle' ? 'Shuffled.' : 'Your last pair (Fox) lost the board.');
  expect(await player.text()).not.toContain('for free');
  expect(await player.score()).toBe(score);
  if (name === 'Show me') await player.press('Undo');
  await player.seesNo('No moves left');
  await player.clearBoard();
  await player.sees('Board cleared With help');
});

test('when no shuffle can help and nothing was played, the one way on is the menu', async () => {
  const player = await newPlayer('#/board/still/***-*A*-***-*A*-***');
  await player.press('Shuffle');
  await player.sees('No shuffle can make this board winnable');
  expect(await player.look('buttons')).toEqual(['Menu']);
});

test('Restart at a puzzle’s dead end sets the puzzle up again', async () => {
  const setup = { board: 'ABA-BAA', rule: 'still', pictures: 'animals', grade: 'easy' };
  const player = await playerAt(puzzle, begin(puzzle.game, setup));
  await player.press('Resume');
  const dealt = await player.labels();
  await player.tapCells(...LAST_COLUMN);
  await player.aim('Show me');
  await player.press('Restart');
  await player.sees(
    'Restart? Your progress here will be lost. A game that you leave this way counts',
  );
  await player.press('Restart');
  await expect.poll(() => player.labels()).toEqual(dealt);
});

test('Restart forgets what was said of the attempt before', async () => {
  const player = await newPlayer(SLOW_TRAP);
  await player.tapCells(...LAST_COLUMN);
  await player.press('Hint');
  await player.sees('This board is lost');
  await player.press('Pause');
  await player.press('Restart');
  await player.sees('Restart?');
  await player.press('Restart');
  await player.seesNo('Restart?');
  expect(await player.score()).toBe(0);
  expect(await player.text()).not.toContain('lost');
});

test('on a lost board, Hint says so and marks nothing', async () => {
  const player = await newPlayer(SLOW_TRAP);
  await player.tapCells(...LAST_COLUMN);
  await player.press('Hint');
  await player.sees('This board is lost');
  expect((await player.labels()).join()).not.toContain(', hint');
});

test('Coach follows the board, and counts as help', async () => {
  const player = await newPlayer('#/settings');
  await player.press('Coach');
  await player.go(SLOW_TRAP);
  await player.sees(/Can be won · \d pairs open/);
  await player.tapCells(...LAST_COLUMN);
  await player.sees('Cannot be won · 1 pair open');
  await player.press('Undo');
  await player.sees('Can be won');
  await player.press('Shuffle');
  await player.sees(/Can be won · \d pairs? open.*Shuffled/);
  await player.clearBoard();
  await player.sees('With help');
});

test('Watch it solve plays a copy, can be stopped, and counts as help', async () => {
  const player = await newPlayer(TRAP);
  const dealt = await player.labels();
  await player.press('Pause');
  await player.press('Watch it solve');
  await player.press('Stop watching');
  await player.press('Watch it solve');
  await player.sees('That is one way to win');
  await player.press('Stop watching');
  await player.press('Resume');
  expect(await player.labels()).toEqual(dealt);
  await player.clearBoard();
  await player.sees('With help');
});

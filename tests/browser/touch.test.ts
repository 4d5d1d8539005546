import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { winningPairs } from './support/labels';
import { newPlayer } from './support/phones';
import { LOOKING_MS } from './support/player';

const emptyCount = async (player) =>
  (await player.cells()).filter((cell) => cell.holds === 'Empty').length;

test('a tap chooses, a second lets go, and a failed pair keeps its second tile', async () => {
  const player = await newPlayer('#/board/still/ABA-BAA');
  const [first, second, , , middle] = await player.labels();
  await player.tapCells([1, 1]);
  expect(await player.chosen()).toEqual([first]);
  await player.tapCells([1, 1]);
  expect(await player.chosen()).toEqual([]);
  await player.tapCells([1, 1], [1, 2]);
  expect(await player.chosen()).toEqual([second]);
  await player.tapCells([1, 1], [2, 2]);
  await player.sees('No route');
  expect(await player.chosen()).toEqual([middle]);
});

test('taps with no gap between them all count, while tiles are still sliding', async () => {
  const player = await newPlayer('#/board/down/ABCD-EFGH-EFGH-ABCD-IJKL-IJKL', {
    animationSpeed: 1,
  });
  const cells = winningPairs(await player.cells(), 'down').flat();
  await player.tapAll(cells);
  await player.sees('cleared');
  expect(await emptyCount(player)).toBe(24);
});

test('overlapping thumbs clear a pair, whichever lifts first', async () => {
  const player = await newPlayer('#/classic', { animationSpeed: 1 });
  const pairs = winningPairs(await player.cells()).slice(0, 4);
  for (const [index, pair] of pairs.entries()) {
    const thumbs = pair.map(({ x, y }, id) => ({ x, y, id }));
    await player.touch('touchStart', thumbs[0]);
    await player.touch('touchStart', ...thumbs);
    await player.touch('touchEnd', thumbs[index % 2]);
    await player.touch('touchEnd');
  }
  expect(await emptyCount(player)).toBe(8);
  expect(await player.chosen()).toEqual([]);
});

test('a cell takes a touch in its corner and one that slides, but not a cancelled one', async () => {
  const player = await newPlayer('#/board/still/AB-AB');
  const [cell] = await player.cells();
  await player.touch('touchStart', { x: cell.x, y: cell.y });
  await player.touch('touchCancel');
  expect(await player.chosen()).toEqual([]);

  await player.tap({ x: cell.x - cell.width / 2 + 1, y: cell.y - cell.height / 2 + 1 });
  expect(await player.chosen()).toEqual([cell.name]);

  await player.touch('touchStart', { x: cell.x, y: cell.y });
  await player.touch('touchMove', { x: cell.x + 20, y: cell.y });
  await player.touch('touchEnd');
  expect(await player.chosen()).toEqual([]);
});

describe('cells are large enough and all on screen', () => {
  test.for([
    ['#/classic', 360, 640, 44, 6],
    ['#/classic', 390, 844, 44, 6],
    ['#/classic', 844, 390, 44, 10],
    ['#/journey/120', 390, 844, 44, 7],
    ['#/journey/120', 360, 640, 38, 7],
  ])('%s at %i × %i', async ([address, width, height, smallest, columns]) => {
    const player = await newPlayer(address, { size: [width, height] });
    const cells = await player.cells();
    const last = cells.at(-1);
    expect(last.column).toBe(columns);
    expect(Math.min(last.width, last.height)).toBeGreaterThanOrEqual(smallest);
    expect(await player.look('clipped')).toEqual([]);
  });
});

test('rotating turns the board and its rule, and changes no state', async () => {
  const player = await newPlayer('#/board/down/ABCD-EFGH-EFGH-ABCD-IJKL-IJKL');
  await player.playPairs(1, 'down');
  await player.tapCells([6, 1]);
  const upright = await player.labels();
  const choice = await player.chosen();
  await player.sees('Tiles fall');

  await player.resize([844, 390]);
  await player.sees('Slide right');
  expect((await player.cells()).at(-1)).toMatchObject({ row: 4, column: 6 });
  expect(await player.chosen()).toHaveLength(1);

  await player.resize([390, 844]);
  await expect.poll(() => player.labels()).toEqual(upright);
  expect(await player.chosen()).toEqual(choice);
});

test('a thumb that rests on a tool does not use it when the other one taps', async () => {
  const player = await newPlayer('#/classic');
  const dealt = await player.labels();
  const resting = { ...(await player.look('aimAt', 'Shuffle')), id: 0 };
  const tapping = { ...(await player.look('aimAt', 'Undo')), id: 1 };
  await player.touch('touchStart', resting);
  await player.touch('touchStart', resting, tapping);
  await player.touch('touchEnd', tapping);
  await player.sees('There is nothing to undo.');
  expect(await player.labels()).toEqual(dealt);
});

test('a spread and a drag pick nothing, and a resting thumb neither plays nor blocks', async () => {
  const player = await newPlayer('#/board/still/AA-BB-CC');
  const [a1, a2, b1, b2, c1] = await player.cells();
  await player.spread(a1, a2, 20);
  await player.touch('touchStart', { x: a1.x, y: a1.y });
  await player.touch('touchMove', { x: c1.x, y: c1.y });
  await player.touch('touchEnd');
  expect([await emptyCount(player), await player.chosen()]).toEqual([0, []]);

  const resting = { x: c1.x, y: c1.y, id: 0 };
  const tapBeside = async ({ x, y }) => {
    await player.touch('touchStart', resting, { x, y, id: 1 });
    await player.touch('touchEnd', { x, y, id: 1 });
  };
  await player.touch('touchStart', resting);
  for (const cell of [b1, b2]) await tapBeside(cell);
  await tapBeside(await player.aim('Pause'));
  await player.sees('Paused');
  await sleep(LOOKING_MS);
  await tapBeside(await player.aim('Resume'));
  await player.seesNo('Paused');
  await player.touch('touchEnd');
  expect([await emptyCount(player), await player.chosen()]).toEqual([2, []]);
});

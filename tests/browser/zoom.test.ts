import { expect, test } from 'vitest';
import { newPlayer } from './support/phones';
import { drawnIn } from './support/pixels';

const BOARD = '#/board/still/AABBCC-DDEEFF-GGHHII-JJKKLL-MMNNOO-PPQQRR-SSTTUU-VVWWXX';

const cellSize = async (player) => (await player.cells())[0].width;

test('a pinch zooms and a drag pans, neither picks, and a button fits the board again', async () => {
  const player = await newPlayer(BOARD);
  const whole = await player.cells();
  await player.spread(whole[20], whole[27], 50);
  await expect.poll(() => cellSize(player)).toBeGreaterThan(whole[0].width * 1.5);

  const { x, y } = (await player.cells())[20];
  await player.touch('touchStart', { x, y });
  for (const by of [30, 60]) await player.touch('touchMove', { x: x + by, y });
  await player.touch('touchEnd');
  await expect.poll(async () => (await player.cells())[20].x).toBeCloseTo(x + 60, 0);
  expect(await player.chosen()).toEqual([]);

  const pair = (await player.cells()).slice(20, 22);
  await expect.poll(() => drawnIn(player, [pair[0]], 'animals')).toEqual([pair[0].holds]);
  await player.tapAll(pair);
  expect(await player.score()).toBe(10);

  await player.press('Fit board');
  await expect.poll(async () => (await player.cells())[0]).toEqual(whole[0]);
  expect(await player.look('buttons')).not.toContain('Fit board');
});

test('keys and the wheel zoom too, and a board opens whole', async () => {
  const player = await newPlayer(BOARD);
  const whole = await cellSize(player);
  await player.page.keyboard.press('+');
  await expect.poll(() => cellSize(player)).toBeGreaterThan(whole);
  await player.page.keyboard.press('0');
  await expect.poll(() => cellSize(player)).toBe(whole);

  await player.playPairs(1);
  await player.page.mouse.move(195, 420);
  await player.page.mouse.wheel({ deltaY: -300 });
  await expect.poll(() => cellSize(player)).toBeGreaterThan(whole);
  await player.reload();
  await player.press('Resume');
  expect(await cellSize(player)).toBe(whole);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FALLING, PAINTER_FILE, SET, painterOf } from '../browser/support/painter';
import { newPlayer, newSite } from '../browser/support/phones';
import { drawnIn, drawsItsCells, screenOf } from '../browser/support/pixels';

async function playsOn(player) {
  await player.playPairs(2, 'down');
  await drawsItsCells(player, SET);
}

test('without the worker’s file, the page paints the board', async () => {
  const site = Object.assign(await newSite(), { missing: PAINTER_FILE });
  await playsOn(await newPlayer(FALLING, { site }));
});

test('where no worker can start, the page paints the board', async () => {
  const prepare = () => delete HTMLCanvasElement.prototype.transferControlToOffscreen;
  await playsOn(await newPlayer(FALLING, { prepare }));
});

test.for([
  ['throws', 'OffscreenCanvasRenderingContext2D.prototype.clip = () => { throw Error("Broken") }'],
  ['dies in silence', 'void setTimeout(close)'],
])('when the worker %s in mid-game, the page takes over', async ([, fault]) => {
  const player = await newPlayer(FALLING);
  await playsOn(player);
  await (await painterOf(player)).evaluate(fault);
  await playsOn(player);
  player.errors = player.errors.filter((error) => !error.includes('Broken'));
});

test('a canvas that was lost is painted again', async () => {
  const player = await newPlayer(FALLING);
  const painter = await painterOf(player);
  await painter.evaluate(() => {
    const { clip } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.clip = function () {
      clip.call((self.pen = this));
    };
  });
  await player.playPairs(2, 'down');
  await playsOn(player);
  const cells = await player.cells();
  const wipe = async () => {
    await painter.evaluate('pen.reset()');
    return new Set(await drawnIn(player, cells, SET));
  };
  await expect.poll(wipe).toEqual(new Set(['Empty']));
  await painter.evaluate('pen.canvas.dispatchEvent(new Event("contextrestored"))');
  await drawsItsCells(player, SET);
});

test('a new theme and a sharper screen are painted at once', async () => {
  const player = await newPlayer('#/board/still/AB-AB');
  await drawsItsCells(player, SET);
  const [{ x, y, width }] = await player.cells();
  const ivory = async () => (await screenOf(player)).colourAt({ x, y: y - 0.42 * width });
  const light = await ivory();
  await player.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await expect.poll(ivory).not.toEqual(light);

  const sharpness = () =>
    player.page.evaluate(() => {
      const [canvas] = window.eyes.all('canvas');
      return canvas.width / canvas.getBoundingClientRect().width;
    });
  player.scale = 2.625;
  // An emulated screen announces its new ratio only with a new size.
  await player.resize([390, 845]);
  await expect.poll(sharpness).toBeCloseTo(2.625, 3);
  await drawsItsCells(player, SET);
});

test('with reduced motion, tiles are in their new places in the first frame after a pair', async () => {
  const media = { 'prefers-reduced-motion': 'reduce' };
  const player = await newPlayer('#/board/down/BC-DE-CB-ED-AA', { media });
  await drawsItsCells(player, SET);
  await (
    await painterOf(player)
  ).evaluate('self.time = performance.now(); performance.now = () => time');
  await player.tapCells([5, 1], [5, 2]);
  const cells = (await player.cells()).slice(0, 6);
  expect(cells[0].holds).toBe('Empty');
  await expect.poll(() => drawnIn(player, cells, SET)).toEqual(cells.map(({ holds }) => holds));
});

test('the painter asks for no frame once nothing moves', async () => {
  const player = await newPlayer(FALLING);
  const painter = await painterOf(player);
  await painter.evaluate(() => {
    const ask = requestAnimationFrame;
    self.requestAnimationFrame = (paint) => ((self.asked = true), ask(paint));
  });
  const asksWithin = async (ms) => {
    await painter.evaluate('self.asked = false');
    await sleep(ms);
    return painter.evaluate('asked');
  };
  await player.playPairs(4, 'down');
  await expect.poll(() => painter.evaluate('self.asked')).toBe(true);
  await expect.poll(() => asksWithin(1500)).toBe(false);
});

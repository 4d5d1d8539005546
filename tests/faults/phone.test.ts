// What a phone does to a board: it drops its graphics, resizes it, splits the screen, forces colours.

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FALLING, SET, painterOf } from '../browser/support/painter';
import { newPlayer } from '../browser/support/phones';
import { drawsItsCells, luminance, screenOf } from '../browser/support/pixels';
import { until } from '../browser/support/player';
import { DIST } from '../browser/support/site';
import { offeredText } from '../browser/support/texts';
import { contrast } from '../support/colours';
import { GAMES, enter } from './support/games';

/** After `loseGraphics()`, every bitmap that had been drawn is blank, as WebKit leaves them. */
function mortalBitmaps() {
  const [seen, pens, lost] = [new Set(), new Set(), new WeakSet()];
  for (const Pen of [globalThis.CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D].filter(
    Boolean,
  )) {
    const { drawImage } = Pen.prototype;
    Pen.prototype.drawImage = function (image, ...place) {
      if (image instanceof ImageBitmap) seen.add(image);
      pens.add(this);
      if (!lost.has(image)) drawImage.call(this, image, ...place);
    };
  }
  globalThis.loseGraphics = () => {
    for (const bitmap of seen) lost.add(bitmap);
    for (const pen of pens) pen.reset();
  };
}

const comeBack = (player) =>
  player.page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');

test.for(['in the worker', 'on the page'])(
  'a board that is painted %s is whole after the graphics were lost',
  async (where) => {
    const isOnPage = where === 'on the page';
    const player = await newPlayer('#/', { prepare: mortalBitmaps });
    if (isOnPage)
      await player.page.evaluate('delete HTMLCanvasElement.prototype.transferControlToOffscreen');
    const painter = isOnPage ? player.page : await painterOf(player);
    if (!isOnPage) await painter.evaluate(mortalBitmaps);
    await player.go(FALLING);
    await drawsItsCells(player, SET);
    await player.press('Pause');
    await player.aim('Resume');
    await painter.evaluate('loseGraphics()');
    await comeBack(player);
    await player.press('Resume');
    await drawsItsCells(player, SET);
  },
);

test('Snake’s field is drawn again on return', async () => {
  const player = await newPlayer('#/snake');
  await player.sees('to begin');
  const isBlank = () =>
    player.page.evaluate(
      'eyes.all("canvas")[0].getContext("2d").getImageData(0, 0, 999, 999).data.every((byte) => !byte)',
    );
  await expect.poll(isBlank).toBe(false);
  await player.page.evaluate('eyes.all("canvas")[0].getContext("2d").reset()');
  expect(await isBlank()).toBe(true);
  await comeBack(player);
  await expect.poll(isBlank).toBe(false);
});

const cellSize = async (player) => (await player.cells())[0].width;

async function zoomIn(player) {
  const whole = await cellSize(player);
  for (let step = 0; step < 3; step++) await player.page.keyboard.press('+');
  await expect.poll(() => cellSize(player)).toBeGreaterThan(1.9 * whole);
  return whole;
}

test('a zoom outlasts a window that changes a little, and not a turn of the phone', async () => {
  const player = await newPlayer('#/mahjong');
  const whole = await zoomIn(player);
  for (const size of [
    [390, 843],
    [390, 780],
    [391, 844],
  ]) {
    await player.resize(size);
    await player.look('nextFrames');
    expect(await cellSize(player)).toBeGreaterThan(1.7 * whole);
  }
  await player.resize([844, 390]);
  await expect.poll(() => player.look('buttons')).not.toContain('Fit board');
});

test('Rewind shows the whole board, where its marked pair is', async () => {
  const player = await newPlayer('#/board/still/ABA-BAA');
  await player.cells();
  await player.page.keyboard.press('+');
  await player.aim('Fit board');
  await player.page.evaluate(
    'for (const place of [2, 5]) eyes.all("[role=gridcell]")[place].click()',
  );
  await player.aim('Show me');
  await player.press('Rewind');
  await player.sees('not with the marked pair');
  expect(await player.look('buttons')).not.toContain('Fit board');
});

test.for(Object.keys(GAMES))(
  '%s is legible in split screen, and in forced colours',
  async (slot) => {
    const player = await newPlayer(undefined, {
      size: [390, 380],
      media: { 'forced-colors': 'active' },
    });
    await enter(player, slot);
    for (const check of ['clipped', 'brokenWords', 'overlapping'])
      expect(await player.look(check), check).toEqual([]);

    // Its icon is black.
    const { x, y, width } = await player.aim('Pause');
    const ground = (await screenOf(player)).colourAt({ x: x - 0.35 * width, y });
    expect(contrast(luminance(ground), 0)).toBeGreaterThan(10);
  },
);

test('Firefox for Android, which shares only a url, gets a link as one and no Share for a text', async () => {
  function beFirefox() {
    Object.defineProperty(navigator, 'userAgent', {
      value: 'Mozilla/5.0 (Android 14) Firefox/140.0',
    });
    navigator.share = async ({ url }) => (window.sent = url);
  }
  const player = await newPlayer('#/board/still/AA', { prepare: beFirefox });
  await player.clearBoard();
  await player.press('Challenge');
  await player.press('Share');
  expect(await until(() => player.page.evaluate('window.sent'))).toBe(await offeredText(player));

  await player.go('#/settings');
  await player.press('Export text');
  await player.aim('Copy');
  expect(await player.look('buttons')).not.toContain('Share');
});

test('no built file has a name that a host would drop', () => {
  const files = readdirSync(DIST, { recursive: true });
  expect(files).toContain('index.html');
  expect(files.filter((file) => /(^|[/\\])[_.]/.test(file))).toEqual([]);
});

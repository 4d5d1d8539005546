import { expect, test } from 'vitest';
import { FACE_CHARACTERS } from '../../src/core/pictures';
import { contrast } from '../support/colours';
import { FALLING, SET } from './support/painter';
import { newPlayer, newTab } from './support/phones';
import { drawsItsCells, luminance, pixelsLike, screenOf } from './support/pixels';

const AMBER = [255, 169, 31];
const PINK = [255, 143, 208];
const BLUE = [108, 212, 255];
const BLACK = [0, 0, 0];
const RED = [255, 90, 79];

function beSafari() {
  const userAgent = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.5 Safari/604.1';
  Object.defineProperty(navigator, 'userAgent', { value: userAgent });
}

const isPaintedOnPage = (player) =>
  player.page.evaluate(() => {
    try {
      return Boolean(window.eyes.all('canvas')[0].getContext('2d'));
    } catch {
      return false;
    }
  });

test.for([
  ['in a worker', undefined],
  ['on the page', beSafari],
])('painted %s, the board shows what its cells say', async ([, prepare]) => {
  const player = await newPlayer(FALLING, { prepare });
  await drawsItsCells(player, SET);
  expect(await isPaintedOnPage(player)).toBe(Boolean(prepare));

  const steps = [
    () => player.playPairs(9, 'down'),
    () => player.press('Undo'),
    () => player.press('Shuffle'),
    () => player.resize([844, 390]),
    () => player.resize([390, 844]),
    () => player.playPairs(3, 'down'),
  ];
  for (const step of steps) {
    const before = await player.cells();
    await step();
    await expect.poll(() => player.cells()).not.toEqual(before);
    await drawsItsCells(player, SET);
  }

  // It was drawn in patches. Drawn whole after a reload, it differs only in smoothed edges.
  const cells = await player.cells();
  const pixels = async () =>
    Buffer.concat(await Promise.all(cells.map((await screenOf(player)).cell)));
  let patched = await pixels();
  await expect.poll(async () => patched.equals((patched = await pixels()))).toBe(true);
  await player.reload();
  await player.press('Resume');
  await drawsItsCells(player, SET);
  const largestChange = async () =>
    (await pixels()).reduce((most, byte, at) => Math.max(most, Math.abs(byte - patched[at])), 0);
  await expect.poll(largestChange).toBeLessThan(48);
});

test('a refused pair marks what blocked it, also with reduced motion', async () => {
  const media = { 'prefers-reduced-motion': 'reduce' };
  const player = await newPlayer('#/board/still/CCDD-A.BA-EEFF-B.GG', { media });
  const blocker = (await player.cells())[6];
  await drawsItsCells(player, SET);
  expect(await pixelsLike(player, blocker, RED)).toBe(0);
  // The mark goes after a moment, which a busy machine may miss.
  const refuse = async () => {
    await player.tapCells([2, 1], [2, 4]);
    const red = await pixelsLike(player, blocker, RED);
    await player.tapCells([2, 4]);
    return red;
  };
  await expect.poll(refuse).toBeGreaterThan(100);
});

test.for([
  ['in the light theme', {}],
  ['in the dark theme', { dark: true }],
  ['under forced dark mode', { dark: true, isDarkForced: true }],
  ['under forced dark mode in the light theme', { isDarkForced: true }],
  ['in forced colours', { media: { 'forced-colors': 'active' } }],
])('%s, tiles are light and stand 3:1 against the table', async ([, options]) => {
  const player = await newPlayer(undefined, options);
  await player.cdp.send('Emulation.setAutoDarkModeOverride', {
    enabled: Boolean(options.isDarkForced),
  });
  await player.open('#/board/still/ABC-D.D-CBA');
  const isForced = await player.page.evaluate('matchMedia("(forced-colors: active)").matches');
  expect(isForced).toBe(Boolean(options.media));
  await drawsItsCells(player, SET);
  const [cells, screen] = [await player.cells(), await screenOf(player)];
  const beside = ({ x, y, width }) => luminance(screen.colourAt({ x: x - 0.4 * width, y }));
  for (const cell of cells.filter(({ holds }) => holds !== 'Empty')) {
    expect(beside(cell)).toBeGreaterThan(0.6);
    expect(contrast(beside(cell), beside(cells[4]))).toBeGreaterThanOrEqual(3);
  }
  await player.tap(cells[0]);
  await expect.poll(() => pixelsLike(player, cells[0], AMBER)).toBeGreaterThan(100);
});

test('the twins of the chosen tile light up on request, which counts as help', async () => {
  const player = await newPlayer('#/settings');
  await player.press('Light the twins');
  await player.go('#/board/still/A.B-...-B.A');
  const cells = await player.cells();
  await player.tap(cells[0]);
  await expect.poll(() => pixelsLike(player, cells[8], PINK)).toBeGreaterThan(100);
  expect(await pixelsLike(player, cells[2], PINK)).toBe(0);
  expect(await pixelsLike(player, cells[8], AMBER)).toBe(0);
  await player.tapAll([cells[8], cells[2], cells[6]]);
  await player.sees('With help');
});

test('a tile that a lesson points to does not look chosen', async () => {
  const player = await newPlayer('#/board/still/A.+-=B.=B-A.+');
  const key = (await player.cells()).find(({ holds }) => holds === 'Key');
  await expect.poll(() => pixelsLike(player, key, BLUE)).toBeGreaterThan(100);
  await player.go('#/journey/1');
  await player.sees('glowing');
  const grapes = (await player.cells())[17];
  await expect.poll(() => pixelsLike(player, grapes, BLUE)).toBeGreaterThan(100);
  expect(await pixelsLike(player, grapes, AMBER)).toBe(0);
  await player.tap(grapes);
  await expect.poll(() => pixelsLike(player, grapes, AMBER)).toBeGreaterThan(100);
});

test('Easy on the eyes keeps the pictures, enlarges them and the text, and outlines pale ones', async () => {
  const player = await newPlayer('#/board/still/AEC-CEA');
  const textSize = () =>
    player.page.evaluate('parseFloat(getComputedStyle(document.body).fontSize)');
  const blackOnChick = async () => pixelsLike(player, (await player.cells())[1], BLACK);
  /** The share of its cell that is yellow. */
  const sizeOfChick = async () => {
    const bytes = await (await screenOf(player)).cell((await player.cells())[1]);
    const yellow = bytes.filter((red, at) => at % 3 === 0 && red > 200 && bytes[at + 2] < 100);
    return (3 * yellow.length) / bytes.length;
  };
  await drawsItsCells(player, SET);
  const labels = await player.labels();
  const usual = { text: await textSize(), chick: await sizeOfChick() };
  expect(labels[1]).toContain('Chick');
  expect(await blackOnChick()).toBe(0);

  // From another tab, so that a board which is already painted has to change.
  const other = await newTab(player, '#/settings');
  await other.press('Easy on the eyes');
  await player.page.bringToFront();
  await expect.poll(textSize).toBeGreaterThan(usual.text * 1.1);
  await player.press('Resume');
  expect(await player.labels()).toEqual(labels);
  await expect.poll(sizeOfChick).toBeGreaterThan(usual.chick * 1.2);
  await expect.poll(blackOnChick).toBeGreaterThan(100);
});

test('with Easy on the eyes, ice and locks leave a picture its colours', async () => {
  const player = await newPlayer('#/settings');
  await player.press('Easy on the eyes');
  await player.press('Bold shapes', 'Pictures');
  await player.go('#/board/still/A~A+-=AA+');
  const [plain, frozen, , locked] = await player.cells();
  const colours = async () => {
    const { colourAt } = await screenOf(player);
    return [plain, frozen, locked].map(({ x, y, width }) => colourAt({ x: x - width / 10, y }));
  };
  const isRed = ([red, green]) => red > 3 * green;
  await expect.poll(async () => (await colours()).every(isRed)).toBe(true);
  const [heart, ...others] = await colours();
  expect(others).toEqual([heart, heart]);
});

test('the bold shapes are drawn as their cells name them', async () => {
  const player = await newPlayer('#/settings');
  await player.press('Bold shapes', 'Pictures');
  const rows = FACE_CHARACTERS.match(/.{6}/g);
  await player.go(`#/board/still/${[...rows, ...rows].join('-')}`);
  await drawsItsCells(player, 'bold');
});

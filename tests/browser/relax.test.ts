import { expect, test } from 'vitest';
import { contrast } from '../support/colours';
import { MAIN_PATH, newPlayer, expectNoBrokenImages } from './support/phones';
import { luminance, screenOf } from './support/pixels';

const SMALL = { size: [360, 640] };

const pictureShown = (player) =>
  player.page.evaluate(
    'eyes.all("covered-picture")[0].shadowRoot.firstElementChild.shadowRoot.querySelector("svg").outerHTML',
  );
const lightAt = async (player, point) => luminance((await screenOf(player)).colourAt(point));

test(
  'a board is cleared with no number on the screen, and uncovers its picture',
  MAIN_PATH,
  async () => {
    const player = await newPlayer('#/', SMALL);
    const hasNoNumber = async () =>
      expect(await player.text()).not.toMatch(/\d|Score|Par\b|help\b/);
    await player.press('Relax');
    const cells = await player.cells();
    expect(cells[0].width).toBeGreaterThanOrEqual(56);
    const besideTile = { x: cells[0].x - cells[0].width / 2 + 1, y: cells[0].y };
    await expect
      .poll(async () => contrast(0.8, await lightAt(player, besideTile)))
      .toBeGreaterThan(3);
    await hasNoNumber();
    const first = await pictureShown(player);

    await player.playPairs(3);
    await player.sees('linked');
    await hasNoNumber();
    await player.press('Undo');
    await player.press('Hint');
    await player.seesHint();
    await player.press('Pause');
    await player.sees('Paused');
    await hasNoNumber();
    expect(await player.look('buttons')).toEqual([
      'Resume',
      'Options',
      'Help',
      'Sound on',
      'Background',
      'Menu',
    ]);
    await player.press('Resume');

    await player.clearBoard();
    await player.aim('Start the next picture');
    await player.sees('cleared');
    await hasNoNumber();
    await expectNoBrokenImages(player);
    await expect.poll(() => lightAt(player, { x: 180, y: 110 })).toBeGreaterThan(0.3);

    await player.press('Start the next picture');
    await player.seesNo('cleared');
    expect((await player.labels()).join()).not.toContain('Empty');
    expect(await pictureShown(player)).not.toBe(first);
  },
);

test('it resumes with its picture, and Records and the Album keep what was uncovered', async () => {
  const player = await newPlayer('#/relax', SMALL);
  await player.clearBoard();
  await player.press('Start the next picture');
  await player.seesNo('cleared');
  await player.playPairs(2);
  await expect.poll(async () => (await player.labels()).join().match(/Empty/g)).toHaveLength(4);
  const [board, picture] = [await player.labels(), await pictureShown(player)];
  await player.press('Pause');
  await player.press('Menu');
  await player.sees('Continue Relax');
  await player.reload();
  await player.press('Continue');
  expect([await player.labels(), await pictureShown(player)]).toEqual([board, picture]);

  await player.go('#/records');
  await player.sees('Relax Pictures uncovered 1');
  expect(await player.text()).not.toContain('Fastest');
  await player.go('#/album');
  await player.sees('Tea break');
  expect((await player.look('find', '.gallery [role=img]')).map(({ name }) => name)).toEqual([
    'Picture 1',
  ]);
});

test('after a long wait a pair glows, and the chosen tile stays chosen', async () => {
  const player = await newPlayer('#/relax', { clockSpeed: 8 });
  await player.tapCells([1, 1]);
  await player.seesHint();
  expect(await player.look('find', '[aria-selected=true]')).toHaveLength(1);
});

test.for([
  [360, 640],
  [390, 844],
  [844, 390],
])('at %i × %i each size of tile is larger, and the board fits', async (size) => {
  const player = await newPlayer(undefined, { size });
  const widths = [];
  for (const choice of ['Mid-size', 'Large', 'Very large']) {
    await player.open('#/setup/relax');
    for (const name of [choice, 'Mahjong tiles', 'Start']) await player.press(name);
    const cells = await player.cells();
    expect(cells.map(({ holds }) => holds).join()).toMatch(
      /wind|dragon|bamboo|circle|dot|character/i,
    );
    expect(await player.look('clipped')).toEqual([]);
    widths.push(cells[0].width);
  }
  expect(widths[1]).toBeGreaterThanOrEqual(56);
  expect(widths[0]).toBeLessThan(widths[1]);
  expect(widths[1]).toBeLessThan(widths[2]);
});

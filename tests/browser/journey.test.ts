import { expect, test } from 'vitest';
import { LEVELS } from '../../src/modes/journey/rules/levels';
import { afterLevels } from '../support/records';
import { MAIN_PATH, newPlayer, expectNoBrokenImages } from './support/phones';
import { luminance, screenOf } from './support/pixels';
import { returningPlayer } from './support/stored';

test('the map opens at the next level, and is an ordered list with signs', async () => {
  const player = await returningPlayer('#/journey', { records: afterLevels(73) });
  await player.sees('146 of 480 stars');
  const [next] = await player.look('find', '[aria-current=step]');
  expect(next.name).toBe('Level 74, 0 of 3 stars');
  expect(next.y).toBeGreaterThan(100);
  expect(next.y).toBeLessThan(700);

  const stops = await player.look('find', 'ol > li > a');
  expect(stops.map(({ name }) => parseInt(name.slice('Level '.length)))).toEqual(
    Array.from({ length: 170 }, (_, index) => index + 1),
  );
  expect(stops.slice(1).every(({ y }, index) => y > stops[index].y + 44)).toBe(true);
  expect(new Set(stops.map(({ x }) => Math.round(x / 40))).size).toBeGreaterThan(3);

  const firstWith = (isNew) => LEVELS.findIndex(isNew) + 1;
  await player.sees(` ${firstWith(({ board }) => board.includes('*'))} New Stones `);
  await player.sees(` ${firstWith(({ board }) => board.includes('('))} New Fuses `);
  await player.sees(` ${firstWith(({ rule }) => rule === 'down')} New Tiles fall `);

  await player.resize([844, 390]);
  await expect
    .poll(async () => (await player.look('find', '[aria-current=step]'))[0].y)
    .toSatisfy((y) => y > 90 && y < 290);
  await player.page.keyboard.press('ArrowDown');
  expect(await player.look('focused')).toBe('Level 75, 0 of 3 stars');
  await player.page.keyboard.press('Enter');
  await player.cells();
  await player.sees('Level 75');
});

test('the Journey gives stars, and its list shows them and the next level', MAIN_PATH, async () => {
  const player = await newPlayer('#/journey');
  await player.sees('Equal tiles link');
  await player.press('Start level 1');
  await player.sees('Tap the two glowing tiles');
  await player.clearBoard();
  await player.sees('Perfect');
  await player.press('Next level');
  await player.sees('Level 2');
  await player.press('Hint');
  await player.seesHint();
  await player.clearBoard();
  await player.sees('One more star for a clear without help');

  await player.open('#/journey');
  await player.sees('5 of 480 stars');
  expect(await player.look('buttons')).toEqual(
    expect.arrayContaining(['Level 1, 3 of 3 stars', 'Level 2, 2 of 3 stars', 'Start level 3']),
  );
});

test('every endless level that was cleared stays on the map', async () => {
  const player = await returningPlayer('#/journey', { records: afterLevels(225) });
  const endless = async () =>
    (await player.look('buttons'))
      .flatMap((name) => /^Level (\d+),/.exec(name)?.[1] ?? [])
      .slice(160);
  await player.sees('Start level 226');
  expect(await player.look('buttons')).toContain('Level 218, 3 of 3 stars');
  expect((await endless())[0]).toBe('191');
  await player.press('Show more');
  await expect.poll(endless).toEqual(Array.from({ length: 70 }, (_, index) => String(161 + index)));
});

test('the stars in the header go out with help and with par, and the result has those left', async () => {
  const player = await newPlayer('#/journey/8');
  const inReach = async () =>
    (await player.look('phrases')).find((each) => each.startsWith('Stars in reach'));
  await expect.poll(inReach).toBe('Stars in reach: 3');
  await player.press('Hint');
  await expect.poll(inReach).toBe('Stars in reach: 2');
  // A tick counts for a second at most, so each now counts for that.
  await player.page.evaluate(() => {
    const [now, since] = [performance.now.bind(performance), performance.now()];
    performance.now = () => since + (now() - since) * 5;
  });
  await expect.poll(inReach, { timeout: 60_000 }).toBe('Stars in reach: 1');
  await player.clearBoard();
  await player.sees('Level 8 cleared');
  expect(await player.look('phrases')).toContain('1 of 3 stars');
});

test.for([
  [360, 640],
  [390, 844],
  [844, 390],
])(
  'at %i × %i a level lies on a deep tray, in a bright landscape with its pictures',
  async (size) => {
    const player = await newPlayer('#/journey/8', { size, dark: true });
    const cells = await player.cells();
    await expect.poll(async () => (await player.look('find', 'img')).length).toBeGreaterThan(3);
    await expectNoBrokenImages(player);
    const [tray] = await player.look('find', '.tray');
    const isOnTray = ({ x, y, width, height }) =>
      Math.abs(x - tray.x) < (width + tray.width) / 2 &&
      Math.abs(y - tray.y) < (height + tray.height) / 2;
    expect((await player.look('find', 'img')).filter(isOnTray)).toEqual([]);

    const screen = await screenOf(player);
    const [{ x, y, width }] = cells;
    expect(luminance(screen.colourAt({ x: x - width / 2 - 2, y }))).toBeLessThan(0.1);
    expect(luminance(screen.colourAt({ x: 3, y: 3 }))).toBeGreaterThan(0.35);
  },
);

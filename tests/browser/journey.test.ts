import { expect, test } from 'vitest';
import { LEVELS } from '../../src/modes/journey/rules/levels';
import { afterLevels } from '../support/records';
import { MAIN_PATH, newPlayer } from './support/phones';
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
  await player.page.keyboard.press('Tab');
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
  const player = await returningPlayer('#/journey', { records: afterLevels(305) });
  const endless = async () =>
    (await player.look('buttons'))
      .flatMap((name) => /^Level (\d+),/.exec(name)?.[1] ?? [])
      .slice(160);
  await player.sees('Start level 306');
  expect(await player.look('buttons')).toContain('Level 299, 3 of 3 stars');
  expect((await endless())[0]).toBe('191');
  await player.press('Show more');
  await expect
    .poll(endless)
    .toEqual(Array.from({ length: 150 }, (_, index) => String(161 + index)));
});

import { expect, test } from 'vitest';
import { LEVELS } from '../../src/modes/journey/rules/levels';
import { afterLevels } from '../support/records';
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

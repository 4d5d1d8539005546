import { expect, test } from 'vitest';
import { rowsFrom } from './support/labels';
import { MAIN_PATH, newPlayer } from './support/phones';

test('a small phone is offered 9 × 16 and the mahjong set', async () => {
  const player = await newPlayer('#/free', { size: [360, 640] });
  await player.press('Giant', 'Presets');
  await player.aim('9 × 16', 'Size');
  await player.press('Mahjong tiles', 'Pictures');
  await player.press('Start');
  const names = (await player.cells()).map(({ holds }) => holds);
  expect([names.length, new Set(names).size]).toEqual([144, 36]);
  expect(names).toContain('Nine of characters');
});

test('a shape is dealt as it is drawn', MAIN_PATH, async () => {
  const player = await newPlayer('#/free');
  await player.press('Arrow', 'Shape');
  await player.press('Start');
  const rows = rowsFrom(await player.cells()).map((row) => row.replace(/\w/g, '#'));
  expect(rows.slice(0, 4)).toEqual(['...#...', '..###..', '.#####.', '#######']);
});

test('Free play asks before it discards a game, and offers large boards on a tablet', async () => {
  const player = await newPlayer('#/free');
  expect(await player.look('buttons')).not.toContain('12 × 24');
  await player.press('Start');
  await player.playPairs(1);
  await player.press('Pause');
  await player.press('Options');
  await player.resize([820, 1180]);
  await player.press('12 × 24');
  await player.press('Start');
  await player.sees('Discard your unfinished game?');
  await player.press('Start the new game');
  const dealt = await player.labels();
  expect(dealt).toHaveLength(12 * 24);
  await player.press('Shuffle');
  await player.sees('Shuffled');
  expect(await player.labels()).not.toEqual(dealt);
});

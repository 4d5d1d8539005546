import { expect, test } from 'vitest';
import { rowsFrom } from './support/labels';
import { MAIN_PATH, newPlayer } from './support/phones';
import { DOUBLE_TAP_MS, LOOKING_MS } from './support/player';

const foldedChoices = async (player) =>
  (await player.look('find', 'summary')).map(({ name }) => name);

test('the presets and Start fit a small phone, and each fold shows its choice', async () => {
  const player = await newPlayer('#/free', { size: [360, 640] });
  await player.sees('Presets');
  const presets = await player.look('find', 'label');
  const [start] = await player.look('find', 'footer button');
  expect(await player.look('buttons')).toEqual([
    'Back',
    ...presets.map(({ name }) => name),
    ...(await foldedChoices(player)),
    'Start',
  ]);
  expect(presets).toHaveLength(9);
  expect(presets.at(-1).y + presets.at(-1).height / 2).toBeLessThan(start.y - start.height / 2);
  expect(start.y + start.height / 2).toBeLessThanOrEqual(640);

  await player.press('Landslide');
  await player.press('Special tiles');
  await player.press('Many', 'Ice');
  await player.press('A few', 'Fuses');
  await expect
    .poll(() => foldedChoices(player))
    .toEqual([
      'Size 8 × 14',
      'Shape Rectangle',
      'Movement Tiles fall',
      'Special tiles Ice +1',
      'Difficulty Normal',
      'Timer Normal',
      'Pictures Travel',
    ]);
});

test('a double tap opens a fold, and chooses nothing in it', async () => {
  const player = await newPlayer('#/free', { size: [360, 640] });
  const point = await player.aim('Shape');
  const before = await foldedChoices(player);
  const first = Date.now() + LOOKING_MS;
  await player.tapAt(point, first);
  await expect.poll(() => player.look('buttons')).toContain('Arrow');
  await player.tapAt(point, first - LOOKING_MS + DOUBLE_TAP_MS);
  await player.look('nextFrames');
  expect(await player.look('buttons')).toContain('Arrow');
  expect(await foldedChoices(player)).toEqual(before);
});

test('a small phone is offered 9 × 16 and the mahjong set', async () => {
  const player = await newPlayer('#/free', { size: [360, 640] });
  await player.press('Giant', 'Presets');
  await player.press('Size');
  await player.aim('9 × 16', 'Size');
  await player.press('Pictures');
  await player.press('Mahjong tiles', 'Pictures');
  await player.press('Start');
  const names = (await player.cells()).map(({ holds }) => holds);
  expect([names.length, new Set(names).size]).toEqual([144, 36]);
  expect(names).toContain('Nine of characters');
});

test('a shape is dealt as it is drawn', MAIN_PATH, async () => {
  const player = await newPlayer('#/free');
  await player.press('Shape');
  await player.press('Arrow', 'Shape');
  await player.press('Start');
  const rows = rowsFrom(await player.cells()).map((row) => row.replace(/\w/g, '#'));
  expect(rows.slice(0, 4)).toEqual(['...#...', '..###..', '.#####.', '#######']);
});

test('Free play asks before it discards a game, and offers large boards on a tablet', async () => {
  const player = await newPlayer('#/free');
  await player.press('Size');
  await player.aim('9 × 16');
  expect(await player.look('buttons')).not.toContain('12 × 24');
  await player.press('Start');
  await player.playPairs(1);
  await player.press('Pause');
  await player.press('Options');
  await player.resize([820, 1180]);
  await player.press('Size');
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

import { expect, test } from 'vitest';
import { readLabel, winningPairs } from './support/labels';
import { newPlayer } from './support/phones';

const BOARD = '#/board/still/ABBA-CDDC-EFFE';

const announcement = (player) =>
  player.page.evaluate('eyes.all("[aria-live]")[0].textContent.trim()');

test('Link is won with the keyboard alone, and the focus stays put', async () => {
  const player = await newPlayer(BOARD);
  const { keyboard } = player.page;
  const focused = async () => readLabel(await player.look('focused'));
  const pairs = winningPairs(await player.cells());

  await keyboard.press('Tab');
  expect(await player.look('focused')).toBe('Undo');
  await keyboard.down('Shift');
  await keyboard.press('Tab');
  await keyboard.up('Shift');
  await keyboard.press('Escape');
  await expect.poll(() => player.look('focused')).toBe('Resume');
  await keyboard.press('Enter');
  await expect.poll(() => player.look('focused')).toContain('row 1, column 1');

  for (const [index, pair] of pairs.entries()) {
    for (const [half, { row, column }] of pair.entries()) {
      for (let at = await focused(); at.row !== row || at.column !== column; at = await focused()) {
        if (at.row === row) await keyboard.press(at.column < column ? 'ArrowRight' : 'ArrowLeft');
        else await keyboard.press(at.row < row ? 'ArrowDown' : 'ArrowUp');
      }
      await keyboard.press(half === 0 ? 'Enter' : 'Space');
    }
    if (index === pairs.length - 1) break;
    expect(await focused()).toMatchObject({ holds: 'Empty', row: pair[1].row });
    expect(await announcement(player)).toBe(
      `${pair[0].holds} linked. ${10 - 2 * index} tiles left.`,
    );
  }
  await expect.poll(() => player.look('focused')).toBe('Start again');
});

test('Link is won from the accessibility tree alone', async () => {
  const player = await newPlayer(BOARD);
  await player.cells();

  const cells = (await player.accessibleNodes())
    .filter((node) => node.role === 'gridcell')
    .map((node) => ({ node, ...readLabel(node.name) }));
  for (const { node } of winningPairs(cells).flat()) {
    await (await node.elementHandle()).evaluate((element) => element.click());
  }
  await expect
    .poll(async () => (await player.accessibleNodes()).find((node) => node.role === 'dialog')?.name)
    .toBe('Board cleared');
});

test('reduced motion stops every animation', async () => {
  const player = await newPlayer('#/classic', {
    media: { 'prefers-reduced-motion': 'reduce' },
    animationSpeed: 1,
  });
  await player.playPairs(1);
  await player.press('Hint');
  await player.seesHint();
  expect(await player.page.evaluate('eyes.animations().length')).toBe(0);
});

import { expect, test } from 'vitest';
import { linkablePairs, winningPairs } from './support/labels';
import { MAIN_PATH, newPlayer } from './support/phones';
import { showsBacks } from './support/pixels';

const FACES_BY_LEVEL = [8, 10, 11, 12, 13, 14, 15];

const facesOf = (cells) => new Set(cells.map((cell) => cell.holds));
const tilesOf = (cells) => cells.filter((cell) => cell.holds !== 'Empty');
const purse = async (player) =>
  (await player.look('find', '[role=img]')).map((each) => each.name).join(', ');

test('all seven levels are cleared by touch, each with its own pictures', MAIN_PATH, async () => {
  const player = await newPlayer('#/');
  await player.press('Classic');
  const seen = new Set();
  let score = 0;

  for (const [index, faces] of FACES_BY_LEVEL.entries()) {
    await player.sees(`Level ${index + 1} of 7`);
    const cells = await player.cells();
    expect(tilesOf(cells)).toHaveLength(60);
    expect(facesOf(cells).size).toBe(faces);
    expect([...facesOf(cells)].filter((face) => seen.has(face))).toEqual([]);
    for (const face of facesOf(cells)) seen.add(face);
    expect(await player.score()).toBe(score);

    if (index === 1) await player.press('Hint').then(() => player.sees('Try '));
    await player.clearBoard();
    if (index === 6) break;
    await player.sees(index === 1 ? 'cleared With help.' : 'cleared All by yourself.');
    const [, bonus] = await player.sees(/Time bonus \+(\d+)/);
    score += 30 * faces + Number(bonus);
    expect(await player.score()).toBe(score);
    await player.press('Next level');
    await player.seesNo('cleared');
  }

  await player.sees('All seven levels cleared With help.');
  const best = await player.score();
  await player.press('Menu');
  await player.sees(`Best ${best.toLocaleString('en')}`);
  expect(await player.text()).not.toContain('Continue');
});

test('running out of time costs a life, and the last life ends the run', async () => {
  const player = await newPlayer('#/classic', { clockSpeed: 150 });
  await player.playPairs(1);
  await player.sees('Score 8');
  await player.sees(/a life and this level’s 8 points\. Lives left: 2\..* Score 0 /);
  await player.press('Continue');
  await player.sees('Lives left: 1');
  expect(await player.score()).toBe(0);
  await player.press('Continue');
  // Three boards of three minutes, and the seconds that one pair gave back.
  await player.sees(/Time ran out on your last life.* Time 9:0\d/);

  await player.open('#/records');
  await player.sees('Played 1');
});

test('the first board teaches in place, and its clock waits for the first pair', async () => {
  const player = await newPlayer('#/classic');
  await player.sees('Tap the two glowing tiles');
  expect(await player.look('find', 'dialog')).toEqual([]);
  expect((await player.labels()).join()).not.toContain(', hint');

  await player.press('Pause');
  await player.press('Menu');
  await player.sees('3:00 left');
  await player.press('Continue');
  await player.playPairs(1);
  await player.sees('2/3 A line may take up to two turns');
  await expect.poll(() => player.secondsLeft()).toBeLessThan(180);
  await player.playPairs(1);
  await player.sees('3/3 It may also run round the outside');
  await player.playPairs(1);
  await player.sees('Now clear the board');
});

test('tools charge their price, and Undo gives back only the pair', async () => {
  const player = await newPlayer('#/classic');
  const dealt = await player.labels();
  await player.playPairs(2);
  expect(await player.score()).toBe(16);
  await player.press('Undo');
  await player.press('Undo');
  expect(await player.labels()).toEqual(dealt);
  expect(await player.score()).toBe(0);

  await player.press('Hint');
  await expect.poll(() => purse(player)).toBe('Lives 3, Coins 2');
  const hinted = (await player.cells()).filter((cell) => cell.remark === 'hint');
  expect(hinted).toHaveLength(2);
  expect(await player.look('find', '[aria-selected]')).toEqual([]);
  for (const cell of hinted) await player.tap(cell);
  expect(await player.score()).toBe(8);

  const before = await player.cells();
  await player.press('Shuffle');
  const after = await player.cells();
  const holdings = (cells) => cells.map((cell) => cell.holds);
  const gaps = (cells) => holdings(cells).map((holds) => holds === 'Empty');
  expect(holdings(after)).not.toEqual(holdings(before));
  expect(holdings(after).sort()).toEqual(holdings(before).sort());
  expect(gaps(after)).toEqual(gaps(before));
  expect(winningPairs(after)).toHaveLength(29);
  expect(await player.score()).toBe(0);

  await player.press('+20 s');
  expect(await purse(player)).toBe('Lives 3, Coins 0');
  await player.press('Hint');
  await player.sees('Not enough coins');
});

test('a pause hides the faces, and Restart and Give up ask first', async () => {
  const player = await newPlayer('#/classic');
  await player.playPairs(1);
  const [labels, cells] = [await player.labels(), await player.cells()];
  await player.press('Pause');
  await player.sees('Paused');
  expect(await player.look('find', '[role=gridcell]')).toEqual([]);
  await showsBacks(player, cells.slice(0, 12));

  await player.press('Restart');
  await player.sees('This costs a life');
  await player.press('Cancel');
  await player.press('Resume');
  expect(await player.labels()).toEqual(labels);

  await player.press('Pause');
  await player.press('Restart');
  await player.sees('This costs a life');
  await player.press('Restart');
  await expect.poll(() => purse(player)).toBe('Lives 2, Coins 3');
  expect(tilesOf(await player.cells())).toHaveLength(60);

  await player.giveUp();
  await player.sees('This run has ended');
});

test('the timer setting applies from the next run', async () => {
  const player = await newPlayer('#/classic');
  await player.go('#/settings');
  await player.press('Doubled');
  await player.go('#/classic');
  await player.press('Give up');
  expect(await player.secondsLeft()).toBe(180);
  await player.sees('Give up?');
  await player.press('Give up');
  await player.press('Start again');
  await expect.poll(() => player.secondsLeft()).toBeGreaterThan(300);
});

test('a paid hint outlasts other taps, and its level says that it had help', async () => {
  const player = await newPlayer('#/settings');
  await player.press('Doubled');
  await player.go('#/classic');
  await player.press('Hint');
  await player.sees('Try ');
  const hinted = async () => (await player.labels()).filter((label) => label.endsWith('hint'));
  const marked = await hinted();
  const other = linkablePairs(await player.cells()).find((pair) =>
    pair.every(({ remark }) => !remark),
  );
  await player.tapAll(other);
  await player.sees('Score 8');
  expect([marked.length, await hinted()]).toEqual([2, marked]);

  await player.press('Undo');
  await player.clearBoard();
  await player.sees(/Level 1 cleared With help\. Time bonus \+\d+, by the normal timer/);
});

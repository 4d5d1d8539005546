import { expect, test } from 'vitest';
import { MAIN_PATH, newPhone, newPlayer } from './support/phones';

const tools = async (player) => (await player.look('buttons')).slice(1);

test(
  'three levels are cleared by touch, with a kill in one and between two',
  MAIN_PATH,
  async () => {
    const phone = await newPhone();
    let player = await phone.start('#/arcade');
    expect(await player.cells()).toHaveLength(48);
    await player.clearBoard();
    await player.sees(/Level 1 cleared.*Split sideways/);
    await player.press('Next level');
    await player.sees('New way to slide: Split sideways');
    // The level has no move yet, but the run has much to lose.
    for (const name of ['Pause', 'Restart', 'Cancel', 'Resume']) await player.press(name);

    await player.playPairs(10, 'split-x');
    await expect.poll(async () => (await player.labels()).join().match(/Empty/g)).toHaveLength(20);
    const seconds = await player.secondsLeft();
    await expect.poll(() => player.secondsLeft()).toBeLessThanOrEqual(seconds - 2);
    const before = [await player.labels(), await player.score(), await tools(player)];
    await phone.kill();

    player = await phone.start('#/');
    await player.sees(/Continue Arcade · level 2/);
    await player.press('Continue');
    expect([await player.labels(), await player.score(), await tools(player)]).toEqual(before);
    await player.clearBoard('split-x');
    await player.sees('Level 2 cleared');
    const score = await player.score();
    await player.press('Menu');
    await player.sees(/Continue Arcade · level 3/);
    await phone.kill();

    player = await phone.start('#/arcade');
    await player.sees(/Paused|Next level/);
    await player.press((await player.look('sheetTitle')) === 'Paused' ? 'Resume' : 'Next level');
    await player.sees('New way to slide: Outward');
    expect(await player.score()).toBe(score);
    await player.clearBoard('outward');
    await player.sees('Level 3 cleared');
  },
);

test('the aids run out, and there is no Undo', async () => {
  const player = await newPlayer('#/arcade');
  await player.cells();
  expect(await tools(player)).toEqual([
    'Hint 2 in stock 2 Counts as help',
    'Shuffle 2 in stock 2 Counts as help',
    '+20 s 1 in stock 1',
  ]);
  const seconds = await player.secondsLeft();
  await player.press('+20 s');
  await expect.poll(() => player.secondsLeft()).toBeGreaterThan(seconds);
  await player.press('+20 s');
  await player.sees('None left.');
});

test('a result gives its place and the gap, and a restarted run still counts', async () => {
  const player = await newPlayer('#/arcade');
  await player.playPairs(3);
  await expect.poll(async () => (await player.labels()).join().match(/Empty/g)).toHaveLength(6);
  const best = await player.score();
  await player.press('Pause');
  await player.press('Restart');
  await player.sees('Your score so far still counts.');
  await player.press('Restart');
  await player.sees('Score 0');
  await player.playPairs(1);
  await player.sees('Score 10');
  await player.giveUp();
  const placed = `2nd place in your top ten. ${best - 10} points behind 1st place.`;
  await player.sees(placed);
  await player.reload();
  await player.sees(placed);
});

test('the run ends when time does', async () => {
  const player = await newPlayer('#/arcade', { clockSpeed: 40 });
  await player.sees(/Game over.*Time ran out/);
});

test.each([
  [[390, 844], 9, 16],
  [[844, 390], 16, 9],
])('at %j, big boards lie whole with cells of 38 px', async (size, columns, rows) => {
  const player = await newPlayer('#/setup/arcade', { size });
  await player.press('Big');
  await player.press('Start');
  for (const [address, heading] of [
    ['#/arcade', 'Level 1'],
    ['#/mahjong', '144 tiles left'],
  ]) {
    await player.go(address);
    await player.sees(heading);
    const cells = await player.cells();
    expect(cells.at(-1)).toMatchObject({ column: columns, row: rows });
    for (const { x, y, width } of [cells[0], cells.at(-1)]) {
      expect(width).toBeGreaterThanOrEqual(38);
      expect(Math.min(x, y, size[0] - x, size[1] - y)).toBeGreaterThanOrEqual(width / 2);
    }
  }
});

import { expect, test } from 'vitest';
import { LEVELS } from '../../src/modes/journey/rules/levels';
import { journey, request } from '../support/play';
import { newPlayer, newTab } from './support/phones';
import { until } from './support/player';
import { offeredText } from './support/texts';

const labelAt = async (player, index) => (await player.labels())[index];
const seesLabel = (player, index, label) =>
  until(
    async () => (await labelAt(player, index)) === label,
    () => labelAt(player, index),
  );

test.each([
  [121, 'Tap a face-down tile to peek'],
  [131, 'Clear all the keys to open the locks'],
  [141, 'A fuse drops by 1'],
  [154, 'A fuse drops by 1'],
])('level %i teaches its tile once, and is cleared by touch', async (level, lesson) => {
  const player = await newPlayer(`#/journey/${level}`, { size: [360, 640] });
  await player.sees(lesson);
  await player.clearBoard(LEVELS[level - 1].rule);
  await player.sees(`Level ${level} cleared`);
  await player.press('Next level');
  await player.sees(`Level ${level + 1}`);
  await player.cells();
  expect(await player.text()).not.toContain(lesson);
});

test('a face-down tile has a name only while it is chosen, or once it has turned up', async () => {
  const player = await newPlayer('#/board/still/_AB._B-CC._A');
  expect(await labelAt(player, 0)).toBe('Face down, row 1, column 1');
  await player.tapCells([1, 1]);
  await seesLabel(player, 0, 'Fox, row 1, column 1');
  await player.tapCells([2, 2]);
  await seesLabel(player, 0, 'Face down, row 1, column 1');
  await player.tapCells([2, 1]);
  await seesLabel(player, 0, 'Fox, row 1, column 1');
  expect(await labelAt(player, 3)).toBe('Face down, row 1, column 4');
});

test('a hint marks face-down tiles without naming them', async () => {
  const player = await newPlayer('#/board/still/_A_A');
  await player.press('Hint');
  await seesLabel(player, 0, 'Face down, row 1, column 1, hint');
  expect(JSON.stringify(await player.accessibleNodes())).not.toContain('Fox');
});

test('the coach counts no pair that has a face-down tile', async () => {
  const player = await newPlayer('#/settings');
  await player.press('Coach');
  await player.go('#/board/still/A_A-B_B-CC');
  await player.sees('Can be won · Pairs in sight: 1');
});

test('locks wait for the last key, also after a reload', async () => {
  const player = await newPlayer('#/board/still/++=A-++=A');
  await player.tapCells([1, 3]);
  await player.sees('Locked. Clear all the keys first.');
  await player.tapCells([1, 1], [1, 2]);
  await player.sees('Score 10');
  await player.reload();
  await player.press('Resume');
  expect((await player.labels()).slice(2, 4)).toEqual([
    'Fox, row 1, column 3, locked',
    'Key, row 2, column 1',
  ]);
  await player.tapCells([2, 1], [2, 2]);
  await player.sees('The locks are open.');
  expect(await labelAt(player, 2)).toBe('Fox, row 1, column 3');
});

test('a fuse warns at 3, is a dead end at 0, and goes into a challenge', async () => {
  const player = await newPlayer('#/board/still/(4)AA-BB-CC-DD-EE-FF');
  const clearRows = (...rows) =>
    player.tapCells(
      ...rows.flatMap((row) => [
        [row, 1],
        [row, 2],
      ]),
    );
  await clearRows(2);
  await player.sees('A fuse is at 3');
  expect(await labelAt(player, 0)).toBe('Fox, row 1, column 1, fuse 3');
  await clearRows(3, 4, 5);
  await player.press('Show me');
  await player.sees('A fuse has burnt out. Your last pair');
  expect(await player.look('buttons')).toEqual([
    'Rewind Counts as help',
    'Undo',
    'Shuffle Counts as help',
  ]);
  await player.press('Rewind');
  await seesLabel(player, 0, 'Fox, row 1, column 1, fuse 1');
  await player.clearBoard();
  await player.press('Challenge');
  const link = new URL(await offeredText(player));

  const friend = await newPlayer(link.hash);
  await friend.press('Start');
  expect(await labelAt(friend, 0)).toBe('Fox, row 1, column 1, fuse 4');
});

test('an endless level is the one that Node deals, and the list shows how far it went', async () => {
  const { proof } = await journey.create(request({ variant: '500' }));
  const player = await newPlayer('#/journey/500');
  const cells = await player.cells();
  await player.tapAll(proof.flat().map((place) => cells[place]));
  await player.sees(/Level 500 cleared.*Endless Road 50 Postcard: 1 of 10 pieces/);
  // Its stars open nothing.
  expect(await player.text()).not.toContain('Jade tiles');
  await player.press('Next level');
  await player.sees('Level 501');
  const later = await newTab(player, '#/journey');
  await later.sees(/0 of 480 stars.*Endless Road.*1,000,000.*Furthest 500 Cleared 1 Stars 3/);
  await later.aim('Level 501, 0 of 3 stars');
  await later.aim('Level 161, 0 of 3 stars');
});

import { expect, test } from 'vitest';
import { LADDER } from '../../src/modes/puzzle/rules/ladder';
import { MAIN_PATH, newPlayer } from './support/phones';

test('the ladder goes on from the rung that the player has reached', MAIN_PATH, async () => {
  const player = await newPlayer('#/setup/puzzle');
  await player.press('The ladder', 'Grade');
  await player.press('Start puzzle 1');
  await player.clearBoard(LADDER[0].rule);
  await player.sees('Puzzle 1 Solved 1 of 100');
  await player.press('Start the next puzzle');
  await player.sees('Puzzle 2');

  await player.open('#/setup/puzzle');
  await player.aim('Puzzle 1, solved');
  await player.press('Puzzle 64');
  expect((await player.labels()).join()).toMatch(/(?=.*locked)(?=.*fuse)/);
  await player.clearBoard(LADDER[63].rule);
  await player.press('Menu');
  await player.press('Puzzle Ladder: puzzle 65');
  await player.press('Start puzzle 65');
  await player.sees('Puzzle 65');
});

test('a puzzle has no clock and no shuffle', async () => {
  const player = await newPlayer('#/puzzle');
  await player.sees('Order matters');
  expect(await player.look('buttons')).toEqual(['Pause', 'Undo', 'Redo', 'Hint Counts as help']);
  expect(await player.text()).not.toMatch(/\d:\d\d/);
});

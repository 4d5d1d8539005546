import { expect, test } from 'vitest';
import { BUDGETS, bytesOfFirstBoard, bytesOfOfflineApp } from './support/bytes';
import { newPlayer } from './support/phones';

test('the first board of Classic needs at most 80 kB', async () => {
  expect(await bytesOfFirstBoard(await newPlayer())).toBeLessThanOrEqual(BUDGETS.firstBoard);
});

test('the whole offline app is at most 1,000 kB', async () => {
  expect(await bytesOfOfflineApp(await newPlayer())).toBeLessThanOrEqual(BUDGETS.wholeApp);
});

import { expect, test } from 'vitest';
import { BUDGETS, bytesOfOfflineApp } from './support/bytes';
import { newPlayer } from './support/phones';

test('the whole offline app is at most 1,500 kB', async () => {
  expect(
    await bytesOfOfflineApp(await newPlayer(undefined, { installs: true })),
  ).toBeLessThanOrEqual(BUDGETS.wholeApp);
});

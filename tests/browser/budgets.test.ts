import { expect, test } from 'vitest';
import { BUDGETS, bytesOfFirstBoard, bytesOfOfflineApp, holdLongTimers } from './support/bytes';
import { newPlayer } from './support/phones';

test('the first board of Classic needs at most 90 kB', async () => {
  expect(await bytesOfFirstBoard(await newPlayer())).toBeLessThanOrEqual(BUDGETS.firstBoard);
});

test('the whole offline app is at most 1,000 kB', async () => {
  expect(
    await bytesOfOfflineApp(await newPlayer(undefined, { installs: true })),
  ).toBeLessThanOrEqual(BUDGETS.wholeApp);
});

test('the menu needs none of the engine', async () => {
  const player = await newPlayer('#/', { prepare: holdLongTimers });
  await player.aim('Start playing');
  const scripts = player.site.requests.flatMap(
    (path) => /(?<=assets\/)[a-z]+(?=.*\.js$)/.exec(path) ?? [],
  );
  expect(scripts.sort()).toEqual(['index', 'menu', 'rolldown']);
});

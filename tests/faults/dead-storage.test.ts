import { expect, test } from 'vitest';
import { READY, newPlayer } from '../browser/support/phones';
import { mortalDatabase, readDatabase } from './support/database';
import { classicIsSaved, playClassicPairs } from './support/progress';

const loads = ({ page }) => page.evaluate('Number(localStorage.loads)').catch(() => undefined);

async function expectLoads(player, count) {
  await expect.poll(() => loads(player)).toBe(count);
  await player.standing();
}

/** The app's next try at storage comes long after a reload would have. */
async function expectNoReload(player, count) {
  for (let tries = 0; tries < 2; tries++) {
    await player.page.evaluate('refusals = 0');
    await expect.poll(() => player.page.evaluate('refusals')).toBeGreaterThan(0);
  }
  expect(await loads(player)).toBe(count);
}

/** One pair of Classic is stored, and a second is played after `fault`. */
async function playerWithUnsavedPair(fault = 'die()') {
  const player = await newPlayer('#/', { prepare: mortalDatabase });
  await player.sees(READY);
  await player.press('Classic');
  await playClassicPairs(player, 1);
  await classicIsSaved(player, 1);
  await player.page.evaluate(fault);
  const board = await playClassicPairs(player, 1);
  await player.sees('not saved');
  return { player, board };
}

test('play is never interrupted, and a pause brings saving back, once', async () => {
  const { player, board } = await playerWithUnsavedPair();
  await player.site.vanishFor(player);
  await expectNoReload(player, 1);
  await player.press('Pause');
  await expectLoads(player, 2);
  await player.sees('Saved. Come back');
  await classicIsSaved(player, 2);
  await player.press('Resume');
  expect(await player.labels()).toEqual(board);
  expect(await player.page.evaluate('Object.keys(localStorage).join()')).not.toContain('journal');

  await player.page.evaluate('die()');
  await playClassicPairs(player, 1);
  await player.press('Pause');
  await player.sees(/not saved.+Reload/);
  await expectNoReload(player, 2);
  await player.press('Reload');
  await expectLoads(player, 3);
  await classicIsSaved(player, 3);
});

test('the menu carries a new game, a result and a setting across', async () => {
  const { player } = await playerWithUnsavedPair();
  await player.go('#/board/still/AABB');
  await expect.poll(async () => (await player.cells()).length).toBe(4);
  await player.clearBoard();
  await player.sees(/cleared.+not saved.+Reload/);
  await player.go('#/memory');
  await player.seesNo('cleared');
  await player.tapCells([1, 1]);
  await player.go('#/settings');
  await player.sees(/not saved.+Reload/);
  await player.press('Dark');
  expect(await loads(player)).toBe(1);

  await player.go('#/');
  await expectLoads(player, 2);
  await player.sees('Continue');
  expect(await player.text()).not.toContain('not saved');
  expect(await readDatabase(player)).toMatchObject({
    'game:classic': { run: { moves: { length: 2 } } },
    'game:memory': { run: { moves: { length: 1 } } },
    records: { recent: [{ won: true }] },
    settings: { theme: 'dark' },
  });
});

test('a reload that cures nothing is not repeated, and loses nothing', async () => {
  const fault = 'die(localStorage.staysDead = "UnknownError")';
  const { player, board } = await playerWithUnsavedPair(fault);
  await player.press('Pause');
  await expectLoads(player, 2);
  await player.sees(/Paused.+not saved.+Reload/);
  await expectNoReload(player, 2);

  await player.page.evaluate('delete localStorage.staysDead');
  await player.press('Reload');
  await expectLoads(player, 3);
  await classicIsSaved(player, 2);
  await player.press('Resume');
  expect(await player.labels()).toEqual(board);
});

test.each([
  ['what is unsaved cannot be kept', 'Storage.prototype.setItem = () => undefined'],
  ['the page could not load again', 'window.fetch = () => Promise.reject(new TypeError())'],
])('Reload is only offered if %s', async (_, fault) => {
  const { player } = await playerWithUnsavedPair(`die(); ${fault}`);
  await player.press('Pause');
  await player.sees(/not saved.+Reload/);
  await expectNoReload(player, 1);
});

test('Reload is only offered if storage never worked in this page', async () => {
  const player = await newPlayer('#/', { prepare: mortalDatabase });
  await player.page.evaluate('localStorage.staysDead = "UnknownError"');
  await player.reload();
  await player.sees(/not saved.+Reload/);
  await expectNoReload(player, 2);
});

test('a full disk is no reason to reload', async () => {
  const { player } = await playerWithUnsavedPair('die("QuotaExceededError")');
  await player.press('Pause');
  await player.sees(/Paused.+not saved/);
  await expectNoReload(player, 1);
  expect(await player.look('buttons')).not.toContain('Reload');
});

import { expect } from 'vitest';
import { newTab } from '../../browser/support/phones';
import { readDatabase } from './database';

/** Plays pairs of Classic's first level, and answers with the board that they leave. */
export async function playClassicPairs(player, count) {
  const score = await player.score();
  await player.playPairs(count);
  await player.sees(`Score ${score + 8 * count}`);
  return player.labels();
}

/** Waits until storage holds so many moves of Classic. */
export function classicIsSaved(player, moves) {
  const savedMoves = async () => (await readDatabase(player))['game:classic']?.run.moves.length;
  return expect.poll(savedMoves).toBe(moves);
}

/** Loads the page afresh, so that the board can only come from storage. */
export async function reopenedClassic(player) {
  await player.open('#/classic');
  await player.press('Resume');
  return player.labels();
}

/** Coming back to the app is what makes it check its cache and look for a release. */
export async function leaveAndReturn(player) {
  const other = await newTab(player);
  await player.page.bringToFront();
  await other.page.close();
}

export async function leaveForMenu(player) {
  await player.press('Pause');
  await player.press('Menu');
}

export async function chooseDarkTheme(player) {
  await player.open('#/settings');
  await player.press('Dark');
  await expect.poll(async () => (await readDatabase(player)).settings?.theme).toBe('dark');
}

export function themeIsDark({ page }) {
  return expect.poll(() => page.evaluate('document.documentElement.dataset.theme')).toBe('dark');
}

export async function recordsCount(player, games) {
  await player.open('#/records');
  await player.sees(`Games ${games} `);
}

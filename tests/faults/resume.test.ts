import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { newPhone, newPlayer, newTab } from '../browser/support/phones';
import { QUIET_PAGE, blockDatabase, readDatabase, writeDatabase } from './support/database';
import { classicIsSaved, playClassicPairs, reopenedClassic } from './support/progress';

/** Long enough for a clock that wrongly runs, or was never saved, to show in whole seconds. */
const AWAY_MS = 2500;

/** Plays two pairs, and lets the clock run on past the last move. */
async function playForAWhile(player) {
  await player.playPairs(2);
  await player.sees('Score 16');
  const afterLastMove = await player.secondsLeft();
  await expect.poll(() => player.secondsLeft()).toBeLessThanOrEqual(afterLastMove - 3);
  return snapshot(player);
}

async function snapshot(player) {
  const [labels, score] = [await player.labels(), await player.score()];
  return { labels, score, seconds: await player.secondsLeft() };
}

async function expectPausedAt(player, { labels, score, seconds }) {
  await player.sees('Paused');
  expect(await player.look('find', '[role=gridcell]')).toEqual([]);
  expect(Math.abs((await player.secondsLeft()) - seconds)).toBeLessThanOrEqual(1);
  await player.press('Resume');
  expect(await player.labels()).toEqual(labels);
  expect(await player.score()).toBe(score);
}

async function hide(player) {
  await newTab(player);
  expect(await player.page.evaluate('document.hidden')).toBe(true);
  await sleep(AWAY_MS);
  await player.page.bringToFront();
}

/** The page stays visible, as under a call's banner. */
async function blur(player) {
  await player.page.evaluate(() =>
    document.body.appendChild(document.createElement('iframe')).contentWindow.focus(),
  );
  await sleep(AWAY_MS);
  expect(await player.page.evaluate('document.hidden')).toBe(false);
  await player.page.evaluate(() => document.querySelector('iframe').remove());
}

async function freeze(player) {
  await player.page.evaluate('document.onresume = () => (window.wasFrozen = true)');
  await player.cdp.send('Page.setWebLifecycleState', { state: 'frozen' });
  await sleep(AWAY_MS);
  await player.cdp.send('Page.setWebLifecycleState', { state: 'active' });
  // A thawed page stays hidden until the browser switches to it.
  await newTab(player);
  await player.page.bringToFront();
  expect(await player.page.evaluate('window.wasFrozen')).toBe(true);
}

test('reloading, hiding, blurring and freezing lose no move and no time, and pause', async () => {
  const player = await newPlayer('#/classic');
  const beforeReload = await playForAWhile(player);
  await player.reload();
  await expectPausedAt(player, beforeReload);

  for (const interrupt of [hide, blur, freeze]) {
    const score = await player.score();
    await player.playPairs(1);
    await player.sees(`Score ${score + 8}`);
    const before = await snapshot(player);
    await interrupt(player);
    await expectPausedAt(player, before);
  }
});

test('a reload loses no move whose save is still under way', async () => {
  const player = await newPlayer('#/classic');
  await player.playPairs(1);
  const unblock = await blockDatabase(player);
  await player.press('Resume');
  await player.playPairs(2);
  const before = await snapshot(player);
  await player.page.goto('about:blank');
  await unblock();
  await player.open('#/classic');
  await expectPausedAt(player, before);
});

test.each([
  ['localStorage', 'lianliankan:parting', (entry) => entry],
  ['sessionStorage', 'lianliankan:carried', (entry) => ({ settings: {}, games: [entry] })],
])('a move that an earlier release left in %s is taken up', async (area, key, wrapped) => {
  const player = await newPlayer('#/classic');
  await player.playPairs(1);
  await classicIsSaved(player, 1);
  const board = await playClassicPairs(player, 1);
  await classicIsSaved(player, 2);
  await player.page.goto(player.site.url + QUIET_PAGE);
  const { 'game:classic': game, 'spare:game:classic': earlier } = await readDatabase(player);
  await writeDatabase(player, { 'game:classic': earlier }, { afresh: true });
  const text = JSON.stringify(wrapped({ follows: [earlier.stamp], game }));
  await player.page.evaluate(`localStorage.clear(); ${area}["${key}"] = ${JSON.stringify(text)}`);

  expect(await reopenedClassic(player)).toEqual(board);
  await classicIsSaved(player, 2);
  await expect.poll(() => player.page.evaluate(`${area}["${key}"]`)).toBeUndefined();
});

test('the same board comes back after SIGKILL', async () => {
  const phone = await newPhone();
  const before = await playForAWhile(await phone.start('#/classic'));
  await phone.kill();

  const player = await phone.start('#/');
  await player.sees(/Continue Classic · level 1/);
  await player.open('#/classic');
  await expectPausedAt(player, before);
});

test('five modes each resume on their own after a reload', async () => {
  const player = await newPlayer('#/free');
  await player.press('Start');
  await player.cells();
  const addresses = ['#/free', '#/classic', '#/journey/3', '#/journey/64', '#/puzzle', '#/daily'];
  const boards = new Map();
  for (const address of addresses) {
    if (address !== '#/free') await player.open(address);
    await player.press('Hint');
    await player.seesHint();
    for (const cell of await player.cells()) if (cell.remark === 'hint') await player.tap(cell);
    boards.set(address, [await player.labels(), await player.score()]);
    await player.press('Pause');
    await player.sees('Saved');
  }

  for (const address of addresses) {
    await player.open(address);
    await player.press('Resume');
    expect([await player.labels(), await player.score()]).toEqual(boards.get(address));
  }
});

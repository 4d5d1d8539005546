import { expect, test } from 'vitest';
import { holdLongTimers } from '../browser/support/bytes';
import { READY, newPlayer } from '../browser/support/phones';
import { leaveAndReturn, playClassicPairs } from './support/progress';
import { publishRelease, releaseOf } from './support/releases';

const NOT_READY = 'Not available offline yet';

const wipeCache = ({ page }) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

async function expectToStartOffline(player) {
  await player.site.vanishFor(player);
  await player.open('#/classic');
  await playClassicPairs(player, 1);
}

test.each([/travel.+json/, /^\/sw\.js/, /snake-.+js/])(
  'a missing %s is reported, and fetched once it is there',
  async (file) => {
    const player = await newPlayer();
    player.site.missing = file;
    await player.open('#/');
    await player.sees(NOT_READY);

    player.site.missing = undefined;
    await leaveAndReturn(player);
    await player.sees(READY);
    await expectToStartOffline(player);
  },
);

test('a wiped cache refills at the next launch', async () => {
  const player = await newPlayer('#/');
  await player.sees(READY);
  await wipeCache(player);
  await player.reload();
  await player.sees(READY);
  await expectToStartOffline(player);
});

test('a cache wiped without a network is reported, and refills when the network returns', async () => {
  const player = await newPlayer('#/');
  await player.sees(READY);
  await player.site.vanishFor(player);
  await player.setOffline(true);
  await wipeCache(player);
  await leaveAndReturn(player);
  await player.sees(NOT_READY);

  await player.site.start();
  await player.setOffline(false);
  await player.sees(READY);
  await expectToStartOffline(player);
});

test('a cache wiped after the server has moved on is filled with the new release', async () => {
  const player = await newPlayer('#/');
  await player.sees(READY);
  await wipeCache(player);
  publishRelease(player.site, 2);
  await player.reload();
  await player.sees(READY);
  await expectToStartOffline(player);
  expect(await releaseOf(player)).toBe(2);
});

test('a service worker that the browser has dropped is registered again', async () => {
  const player = await newPlayer('#/');
  await player.sees(READY);
  await player.cdp.send('Storage.clearDataForOrigin', {
    origin: new URL(player.site.url).origin,
    storageTypes: 'service_workers,cache_storage',
  });
  await player.site.vanishFor(player);
  await leaveAndReturn(player);
  await player.sees(NOT_READY);

  await player.site.start();
  await leaveAndReturn(player);
  await player.sees(READY);
  await expectToStartOffline(player);
});

test('a screen that was never downloaded says so, and the game goes on', async () => {
  const player = await newPlayer();
  player.site.missing = /pages-/;
  await player.open('#/classic');
  const board = await playClassicPairs(player, 1);
  await player.site.vanishFor(player);

  await player.press('Pause');
  await player.press('Help');
  await player.sees('has not been downloaded yet');
  await player.press('Menu');
  await player.press('Continue');
  expect(await player.labels()).toEqual(board);
});

test.each(['#/classic', '#/journey/1', '#/daily'])(
  'the board at %s is paused and finished though the network dies as it appears',
  async (address) => {
    const player = await newPlayer(address, { prepare: holdLongTimers, date: '2027-01-04T12:00' });
    await player.cells();
    await player.site.vanishFor(player);

    await player.press('Pause');
    await player.press('Background');
    await player.press('Done');
    await player.press('Resume');
    await player.clearBoard();
    await player.sees(/cleared|solved/);
    await player.press('Challenge');
    await expect.poll(() => player.look('find', '[readonly]')).toHaveLength(1);
    await player.sees('has not been downloaded yet');
  },
);

test('the menu says how far the download has come, which fetches several files at once', async () => {
  const player = await newPlayer();
  player.site.stalled = /(travel|snacks|nature)-.+json/;
  await player.open('#/');
  await player.sees(/Downloading [5-9]\d%/);
  expect(player.site.requests.filter((path) => player.site.stalled.test(path))).toHaveLength(3);
  expect(await player.text()).not.toContain(READY);
});

test('a language that was never downloaded says so, and English stays', async () => {
  const player = await newPlayer();
  player.site.missing = /zh-Hant/;
  await player.open('#/settings');
  await player.press('繁體中文');
  await player.sees('has not been downloaded yet');
  await player.press('English');
  await player.seesNo('has not been downloaded yet');
});

test('an install that an earlier visit began is not reported as a failed one', async () => {
  const player = await newPlayer('#/', { prepare: holdLongTimers });
  await player.page.evaluate(() => navigator.serviceWorker.register('sw.js').then(() => true));
  await expect.poll(() => player.page.evaluate('!!navigator.serviceWorker.controller')).toBe(true);
  await player.look('nextFrames');
  expect(await player.text()).not.toContain('Not available offline');
});

import { expect, test } from 'vitest';
import { READY, newPlayer, newTab, expectNoBrokenImages } from '../browser/support/phones';
import { until } from '../browser/support/player';
import { returningPlayer } from '../browser/support/stored';
import { samplesOf } from '../support/samples';
import { readDatabase } from './support/database';
import {
  chooseDarkTheme,
  leaveAndReturn,
  leaveForMenu,
  playClassicPairs,
  reopenedClassic,
  themeIsDark,
} from './support/progress';
import { publishRelease, releaseOf } from './support/releases';
import { goFromMenu, visitScreens } from './support/screens';

const registrationHas = (player, condition) =>
  until(
    () => player.page.evaluate(`navigator.serviceWorker.ready.then((it) => ${condition})`),
    () => condition,
    60_000,
  );

/** The page itself is among the last files to be cached. */
const isCached = (player) =>
  registrationHas(player, 'caches.match("index.html", { ignoreSearch: true }).then(Boolean)');
const hasUpdateWaiting = (player) => registrationHas(player, 'Boolean(it.waiting)');

async function expectMenuOfRelease(player, release) {
  await until(
    async () => (await releaseOf(player)) === release,
    () => `release ${release}`,
    60_000,
  );
  await player.sees(READY);
}

test('a first-visit page plays on through an update, which takes over on the menu', async () => {
  const player = await newPlayer('#/classic');
  await playClassicPairs(player, 1);
  await isCached(player);
  publishRelease(player.site, 2);
  await leaveAndReturn(player);
  await player.press('Resume');
  await hasUpdateWaiting(player);

  const board = await playClassicPairs(player, 2);
  expect(await releaseOf(player)).toBe(1);
  await leaveForMenu(player);
  await expectMenuOfRelease(player, 2);

  await player.site.vanishFor(player);
  expect(await reopenedClassic(player)).toEqual(board);
  expect(await releaseOf(player)).toBe(2);
});

test('an update taken on the menu of one tab does not disturb a game in another', async () => {
  const playing = await newPlayer('#/board/still/AABB');
  await playing.playPairs(1);
  await isCached(playing);
  publishRelease(playing.site, 2);
  await expectMenuOfRelease(await newTab(playing, '#/'), 2);

  await playing.page.bringToFront();
  await playing.press('Background');
  await playing.press('Done');
  await playing.press('Resume');
  await playing.clearBoard();
  await playing.press('Challenge');
  await playing.press('Done');
  // Help is a file of its own, and the old release's files are gone from the server by now.
  await playing.go('#/help');
  await expect.poll(() => playing.look('find', 'help-screen')).toHaveLength(1);
  expect(await releaseOf(playing)).toBe(1);

  await playing.go('#/');
  await expectMenuOfRelease(playing, 2);
  await expectNoBrokenImages(playing);
});

test('two updates in a row each take over, with every save intact', async () => {
  const player = await newPlayer();
  await chooseDarkTheme(player);
  await player.open('#/classic');
  const board = await playClassicPairs(player, 2);
  await leaveForMenu(player);
  await player.sees(READY);

  for (const release of [2, 3]) {
    publishRelease(player.site, release);
    await leaveAndReturn(player);
    await expectMenuOfRelease(player, release);
  }
  await player.site.vanishFor(player);
  expect(await reopenedClassic(player)).toEqual(board);
  await themeIsDark(player);
});

test('an earlier release’s files leave the cache once no tab needs them', async () => {
  const player = await newPlayer('#/');
  await player.sees(READY);
  publishRelease(player.site, 2);
  await leaveAndReturn(player);
  await expectMenuOfRelease(player, 2);
  const releasesCached = async () => {
    const files = await (await caches.open((await caches.keys())[0])).keys();
    const assets = files.filter(({ url }) => url.includes('/assets/'));
    return [...new Set(assets.map(({ url }) => /release-(\d)/.exec(url)?.[1] ?? '1'))];
  };
  await expect.poll(() => player.page.evaluate(releasesCached)).toEqual(['2']);
});

test.for([2, 3])(
  'every game of format %i and every screen come through an update, and open offline',
  async (version) => {
    const { bookmarks, entries } = samplesOf(version);
    const player = await returningPlayer('#/', Object.fromEntries(entries));
    await player.sees(READY);
    publishRelease(player.site, 2);
    await leaveAndReturn(player);
    await expectMenuOfRelease(player, 2);
    await player.site.vanishFor(player);

    await visitScreens(player);
    for (const { mode, variant } of bookmarks) {
      const address = variant ? `#/${mode}/${variant}` : `#/${mode}`;
      await goFromMenu(player, address);
      await player.sees(mode === 'daily' ? /Paused|Finish .+ first\?/ : 'Paused');
      await expectNoBrokenImages(player);
    }
    const games = entries.filter(([key]) => key.startsWith('game:'));
    expect(await readDatabase(player)).toMatchObject(Object.fromEntries(games));
  },
);

test('of two updates during one game, the later takes over', async () => {
  const player = await newPlayer('#/classic');
  const board = await playClassicPairs(player, 1);
  await isCached(player);
  publishRelease(player.site, 2);
  await leaveAndReturn(player);
  await hasUpdateWaiting(player);
  await player.page.evaluate(async () => {
    window.earlier = (await navigator.serviceWorker.ready).waiting;
  });
  publishRelease(player.site, 3);
  await leaveAndReturn(player);
  await registrationHas(player, 'Boolean(it.waiting) && it.waiting !== earlier');

  expect(await releaseOf(player)).toBe(1);
  await player.press('Menu');
  await expectMenuOfRelease(player, 3);
  await player.site.vanishFor(player);
  expect(await reopenedClassic(player)).toEqual(board);
});

test('a release with a missing file never takes over, and the old one still works offline', async () => {
  const player = await newPlayer('#/');
  await player.sees(READY);
  await player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    registration.addEventListener('updatefound', () => (window.next = registration.installing));
  });
  player.site.missing = /travel.+release-2/;
  publishRelease(player.site, 2);
  await leaveAndReturn(player);
  await registrationHas(player, 'window.next?.state === "redundant"');

  await player.site.vanishFor(player);
  await player.open('#/');
  await expectMenuOfRelease(player, 1);
});

test('a page whose files are gone from the server saves, and reloads into the new release', async () => {
  const player = await newPlayer();
  player.site.missing = /^\/sw\.js|pages-(?!.*release-2)/;
  await player.open('#/classic');
  const board = await playClassicPairs(player, 2);
  publishRelease(player.site, 2);

  await player.press('Pause');
  await player.press('Help');
  await expect.poll(() => player.look('find', 'help-screen')).toHaveLength(1);
  expect(await releaseOf(player)).toBe(2);
  expect(await reopenedClassic(player)).toEqual(board);
});

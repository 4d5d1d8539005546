import { connect } from 'puppeteer-core';
import { expect, inject, onTestFinished } from 'vitest';
import { deleteProfile, killChrome, launchChrome, newProfile } from './chrome';
import { Player } from './player';
import { Site } from './site';

export const READY = 'Ready to play offline';

/** Marks a mode's main path. `npm test` plays these, and `npm run test:all` every test. */
export const MAIN_PATH = { tags: ['main-path'] };

/** Frames are dear without a graphics processor. A test about motion sets the speed back to 1. */
const HURRIED = { animationSpeed: 20 };

const workersBrowser = await connect({
  browserWSEndpoint: inject('browserEndpoints')[process.env.VITEST_POOL_ID - 1],
  // Reports of each request would cost more than the requests.
  networkEnabled: false,
  issuesEnabled: false,
});

/** A server for one test. */
export async function newSite(folder) {
  const site = await Site.start(folder);
  onTestFinished(() => site.stop());
  return site;
}

/**
 * A player with storage of their own, at an address. The test fails if their page throws.
 * Filling the offline cache doubles a short test's work, so in `tests/browser` the service worker's
 * script is still on its way, unless the test says `installs`.
 */
export async function newPlayer(address, options = {}) {
  const context = await workersBrowser.createBrowserContext();
  onTestFinished(() => context.close());
  const site = options.site ?? (await newSite());
  const installs = options.installs ?? inject('installsUnasked');
  if (!installs) site.stalled = /^\/sw\.js/;
  return playerIn(context, site, address, options);
}

/** Another tab of the same browser profile. It comes to the front. */
export function newTab(player, address, options) {
  return playerIn(player.page.browserContext(), player.site, address, options);
}

/** A browser of its own, with a profile on disk that outlives a kill. */
export async function newPhone(site = undefined) {
  site ??= await newSite();
  const profile = newProfile();
  let browser;
  const kill = async () => {
    if (browser) await killChrome(browser);
    browser = undefined;
  };
  onTestFinished(async () => {
    await kill();
    deleteProfile(profile);
  });
  const start = async (address, options = {}) => {
    browser = await launchChrome({ profile, args: options.args });
    return playerIn(browser, site, address, options);
  };
  const close = () => browser.close().then(() => (browser = undefined));
  return { site, profile, start, kill, close };
}

/** Waits until every image has arrived. It asks for the lazy ones, as scrolling to them would. */
export function expectNoBrokenImages(player) {
  const broken = () => {
    const images = globalThis.eyes.all('img');
    for (const image of images) image.loading = 'eager';
    return images.filter((image) => !image.naturalWidth).map((image) => image.src);
  };
  return expect.poll(() => player.page.evaluate(broken)).toEqual([]);
}

async function playerIn(context, site, address, options) {
  const player = await Player.on(await context.newPage(), site, { ...HURRIED, ...options });
  onTestFinished(() => expect(player.errors).toEqual([]));
  if (address) await player.open(address);
  return player;
}

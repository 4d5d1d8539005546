import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChrome } from '../browser/support/chrome';
import { Player } from '../browser/support/player';
import { DIST, Site } from '../browser/support/site';
import { RELEASES, buildCommit } from '../faults/support/history';
import { overSlowLine } from './slow-line';

/** By now the page has loaded the rest of the app. */
export const WARM_UP_MS = 5000;

const PROBES = readFileSync(new URL('probes.js', import.meta.url), 'utf8');
const PHONE = { size: [390, 844], scale: 2 };

/** Times are compared with this release's. */
const BASELINE = RELEASES.find(({ version }) => version === '1.1.0');

let baseline;

/** The baseline's site, built once in a run. */
export const baselineFolder = async () =>
  (baseline ??=
    process.env.BASELINE_FOLDER ??
    buildCommit(BASELINE.commit, (cleanUp) => process.on('exit', cleanUp)));

/** A site of the given files, until the run ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** The browsers, servers and folders of one measure. */
export class Lab {
  #cleanUps = [];

  /** A browser with a new profile on disk, so that IndexedDB and the caches are real files. */
  async newPlayer({ site, probe = '', language } = {}) {
    const browser = await launchChrome();
    this.#cleanUps.push(() => browser.close());
    const player = await Player.on(await browser.newPage(), site ?? (await this.serve()), {
      ...PHONE,
      language,
    });
    await player.page.evaluateOnNewDocument(`${PROBES};${probe}`);
    return player;
  }

  /** Anything with a `stop`, until the measure ends. */
  async own(starting) {
    const started = await starting;
    this.#cleanUps.push(() => started.stop());
    return started;
  }

  serve(folder = DIST) {
    return this.own(Site.start(folder));
  }

  async serveSlowly(folder) {
    return Object.assign(await this.serve(folder), { serve: overSlowLine(folder) });
  }

  async close() {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp();
  }
}

/** A slowed page keeps a whole core busy even when idle, so only the one being timed is slowed. */
export async function slowed(player, measure) {
  await player.page.emulateCPUThrottling(4);
  const result = await measure();
  await player.page.emulateCPUThrottling(null);
  return result;
}

/** Visits the menu until the app is cached and has loaded all of itself. */
export async function install(player) {
  await player.open('#/');
  await player.sees('Ready to play offline');
  await player.page.waitForNetworkIdle();
}

/** Leaves the app, and puts its service worker to sleep. */
export async function closeApp(player) {
  await player.page.goto('about:blank');
  await player.cdp.send('ServiceWorker.enable');
  await player.cdp.send('ServiceWorker.stopAllWorkers');
}

/** The milliseconds from asking for the site to its live menu. */
export async function timeStart(player) {
  await closeApp(player);
  return slowed(player, async () => {
    await player.page.goto(player.site.url);
    return player.page.evaluate('probes.stoodAt');
  });
}

/** Runs in the page: goes to an address, and gives the time to the frame after an element is there. */
export async function timeUntil(address, selector) {
  const start = performance.now();
  location.hash = address;
  do await new Promise(requestAnimationFrame);
  while (globalThis.eyes.all(selector).length === 0);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

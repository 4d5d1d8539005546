import {
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DIST } from '../../browser/support/site';

/**
 * Publishes the production build as a new release, in which every hashed file has a new name.
 * So none of the old release's files is left, on the server or in the cache.
 */
export function publishRelease(site, release, build = DIST) {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-release-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The compressed copies would still name the old files.
  cpSync(build, folder, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });

  const assets = readdirSync(join(folder, 'assets'));
  const renamed = (name) => name.replace(/\.\w+$/, `.release-${release}$&`);
  const scripts = assets.filter((name) => name.endsWith('.js')).map((name) => `assets/${name}`);
  for (const file of ['index.html', 'sw.js', ...scripts].map((name) => join(folder, name))) {
    const text = assets
      .reduce((text, name) => text.replaceAll(name, renamed(name)), readFileSync(file, 'utf8'))
      .replace(/"revision":"\w+/g, `$&${release}`);
    writeFileSync(file, text);
  }
  for (const name of assets) {
    renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
  }
  site.publish(folder);
}

/** The release that a page is running: 1 for the build itself. */
export async function releaseOf({ page }) {
  const script = await page.evaluate('document.querySelector("script[src]").src');
  return Number(/\.release-(\d+)/.exec(script)?.[1] ?? 1);
}

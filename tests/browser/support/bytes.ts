import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './site';

export const WHOLE_APP_BYTES = 1_500_000;

/** The app waits a second before it fetches the rest of itself. Here that second never ends. */
export function holdLongTimers() {
  const later = setTimeout;
  globalThis.setTimeout = (action, ms) => (ms >= 1000 ? 0 : later(action, ms));
}

/** All that the server is asked for until the offline cache is full, gzipped. */
export async function bytesOfOfflineApp(player) {
  await player.open('#/');
  await player.sees('Ready to play offline');
  await player.site.quiet();
  return gzippedBytes(player.site.requests);
}

function gzippedBytes(paths) {
  const files = new Set(paths.map((path) => path.split('?')[0].replace(/\/$/, '/index.html')));
  const sizes = [...files].map((file) => gzipSync(readFileSync(join(DIST, file))).length);
  return sizes.reduce((sum, size) => sum + size);
}

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { WHOLE_APP_BYTES, bytesOfOfflineApp } from './support/bytes';
import { newPlayer } from './support/phones';
import { DIST } from './support/site';

test('the whole offline app is at most 1,500 kB', async () => {
  const player = await newPlayer(undefined, { installs: true });
  expect(await bytesOfOfflineApp(player)).toBeLessThanOrEqual(WHOLE_APP_BYTES);
});

test('every text file is built with a Brotli and a gzip copy of itself', () => {
  const texts = readdirSync(DIST, { recursive: true }).filter((name) =>
    /\.(html|js|json|svg)$/.test(name),
  );
  expect(texts).toContain('sw.js');
  for (const name of texts) {
    const read = (ending = '') => readFileSync(join(DIST, name + ending));
    expect(brotliDecompressSync(read('.br')).equals(read()), name).toBe(true);
    expect(gunzipSync(read('.gz')).equals(read()), name).toBe(true);
  }
});

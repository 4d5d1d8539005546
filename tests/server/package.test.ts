import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startRedis, startServer } from '../support/servers';
import { expectPlay, gather } from './support/phone';
import { forTest } from './support/stage';

const folder = mkdtempSync(join(tmpdir(), 'lianliankan-package-'));
const command = [join(folder, 'node_modules/.bin/lianliankan')];

const npm = (...args: string[]): string =>
  execFileSync('npm', [...args, '--offline', '--silent'], { cwd: folder, encoding: 'utf8' }).trim();

beforeAll(() => {
  // A copy without `prepare`, which would rebuild the files that other tests are running.
  const copy = join(folder, 'copy');
  for (const built of ['build', 'dist']) cpSync(built, join(copy, built), { recursive: true });
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  writeFileSync(join(folder, 'package.json'), '{}');
  npm('install', '--no-audit', `./${npm('pack', './copy')}`);
});

afterAll(() => rmSync(folder, { recursive: true }));

it('serves the site and rooms from the installed package', async () => {
  const server = await forTest(startServer({ command }));
  expect(await (await fetch(server.url)).text()).toContain('Lianliankan');
  await expectPlay(await gather([server, server]));
});

it('shares them through Redis', async () => {
  const redis = await forTest(startRedis());
  const servers = await Promise.all([1, 2].map(() => forTest(startServer({ command, redis }))));
  await expectPlay(await gather(servers));
});

it('carries the licences of what is bundled', () => {
  const licences = readFileSync(join(folder, 'node_modules/lianliankan/build/licences.md'), 'utf8');
  for (const name of ['socket.io', '@redis/client', 'ws']) expect(licences).toContain(`# ${name} `);
});

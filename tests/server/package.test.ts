import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { forTest } from '../support/for-test';
import { installPackage } from '../support/package';
import { startRedis, startServer } from '../support/servers';
import { expectPlay, gather } from './support/phone';

const { folder, command, stop } = await installPackage();

afterAll(stop);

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
  const licences = readFileSync(join(folder, 'build/licences.md'), 'utf8');
  for (const name of ['socket.io', '@redis/client', 'ws']) expect(licences).toContain(`# ${name} `);
});

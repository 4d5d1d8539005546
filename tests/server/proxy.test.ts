import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { forTest } from '../support/for-test';
import { freePort, startProgram } from '../support/servers';
import { expectPlay, gather } from './support/phone';
import { twoServersOnRedis } from './support/stage';

/** Runs the documented configuration. Only its ports and its certificate are changed. */
async function startProxy(ports: number[]) {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-nginx-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test' +
    ' -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });

  const port = await freePort();
  const site = readFileSync('docs/nginx.conf', 'utf8')
    .replace(/:551([78])/g, (_, digit) => `:${ports[digit - 7]}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/letsencrypt/live/rooms.example.org', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${temporary.join(' ')}\n${site} }`,
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  await forTest(startProgram('nginx', args, /start worker process/));
  return { url: `https://127.0.0.1:${port}/`, ca: readFileSync(join(folder, 'fullchain.pem')) };
}

it('plays through nginx over TLS, on two servers and then on one', async () => {
  const { servers } = await twoServersOnRedis({ flags: ['--trust-proxy'] });
  const proxy = await startProxy(servers.map(({ port }) => port));
  const extraHeaders = { origin: new URL(proxy.url).origin };
  const phones = await gather(Array(4).fill(proxy), { ca: proxy.ca, extraHeaders });
  await expectPlay(phones);

  let losses = 0;
  for (const { socket } of phones) socket.once('disconnect', () => losses++);
  await servers[0].kill();
  await expectPlay(phones);
  expect(losses).toBe(2);
});

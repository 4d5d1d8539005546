import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, get } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { serveSite } from '../../../src/server/site';

/** Too large for a connection's buffers, so a download is still under way when it is cancelled. */
const LARGE = randomBytes(8_000_000).toString('hex');

const folder = fs.mkdtempSync(join(tmpdir(), 'lianliankan-site-'));
let server;
let url;
let reads;

function spyOnFs(name) {
  const spy = vi.spyOn(fs, name);
  syncBuiltinESMExports();
  return spy;
}

async function expectFilesClosed(count) {
  await expect.poll(() => reads.mock.results.length).toBe(count);
  const openFiles = () => reads.mock.results.filter(({ value }) => !value.closed).length;
  await expect.poll(openFiles, { timeout: 10_000 }).toBe(0);
}

async function expectStillServing() {
  expect(await (await fetch(url)).text()).toBe('<h1>Game</h1>');
}

beforeAll(async () => {
  fs.writeFileSync(join(folder, 'index.html'), '<h1>Game</h1>');
  fs.writeFileSync(join(folder, 'large.js'), LARGE);
  fs.writeFileSync(join(folder, 'large.js.gz'), gzipSync(LARGE));
  server = createServer(serveSite(folder));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}/`;
});

beforeEach(() => void (reads = spyOnFs('createReadStream')));

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

afterAll(() => {
  server.close().closeAllConnections();
  fs.rmSync(folder, { recursive: true });
});

it.each(['gzip', 'identity'])('closes the file of a cancelled %s download', async (encoding) => {
  const request = get(`${url}large.js`, { headers: { 'Accept-Encoding': encoding } });
  await once(request, 'response');
  request.destroy();
  await expectFilesClosed(1);
});

it('closes the files of requests that were waiting on a dropped connection', async () => {
  const socket = connect(server.address().port, '127.0.0.1');
  socket.write('GET /large.js HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(3));
  await once(socket, 'data');
  socket.destroy();
  await expectFilesClosed(3);
});

it('sends a large file whole, and leaves none open after it, a HEAD or a 304', async () => {
  const response = await fetch(`${url}large.js`);
  expect((await response.text()).length).toBe(LARGE.length);
  expect((await fetch(`${url}large.js`, { method: 'HEAD' })).status).toBe(200);
  const headers = { 'If-None-Match': response.headers.get('etag') };
  expect((await fetch(`${url}large.js`, { headers })).status).toBe(304);
  await expectFilesClosed(2);
});

it.each([
  ['opened', join(folder, 'gone.js')],
  ['read', folder],
])('drops the download of a file that cannot be %s, and goes on', async (_, path) => {
  reads.mockImplementationOnce(() => new fs.ReadStream(path));
  await expect(fetch(`${url}large.js`).then((response) => response.text())).rejects.toThrow();
  await expectFilesClosed(1);
  await expectStillServing();
});

it('answers 404 for a file that goes while it is looked up', async () => {
  spyOnFs('existsSync').mockReturnValueOnce(true);
  expect((await fetch(`${url}gone.js`)).status).toBe(404);
  await expectStillServing();
});

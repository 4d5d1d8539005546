import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { version } from '../../../package.json';

const SCRIPT = 'console.log("a line long enough to be worth compressing");\n'.repeat(50);
const FOREVER = 'public, max-age=31536000, immutable';

/** Stands in for the installed package. It has no node_modules, so the bundle must be whole. */
const installed = mkdtempSync(join(tmpdir(), 'lianliankan-cli-'));
const command = join(installed, 'build/cli.js');
const children = [];

function write(path, text) {
  mkdirSync(dirname(join(installed, path)), { recursive: true });
  writeFileSync(join(installed, path), text);
}

const runToEnd = (args, file = command) =>
  spawnSync(process.execPath, [file, ...args], { encoding: 'utf8', timeout: 20_000 });

async function start(...args) {
  const child = spawn(process.execPath, [command, ...args]);
  children.push(child);
  const [data] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  const output = String(data);
  expect(output).toMatch(/^Lianliankan is at http:\/\/127\.0\.0\.1:\d+\//);
  return { output, url: new URL(output.match(/http:\S+/)[0]) };
}

function expectRefusal({ status, stdout, stderr }, words) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^lianliankan: .*\n$/);
  expect(stderr).toContain(words);
}

beforeAll(async () => {
  await build({
    configFile: 'src/cli/vite.config.ts',
    logLevel: 'silent',
    build: { outDir: dirname(command) },
  });
  write('package.json', '{ "type": "module" }');
  write('dist/index.html', '<h1>Game</h1>');
  write('dist/assets/main-abc.js', SCRIPT);
  write('dist/assets/main-abc.js.gz', gzipSync(SCRIPT));
  write('dist/assets/main-abc.js.br', brotliCompressSync(SCRIPT));
  for (const name of ['sw.js', 'manifest.webmanifest', 'licences.txt', 'icons/icon.png']) {
    write(`dist/${name}`, name);
  }
  for (const name of ['fruit-abc.json', 'fox-abc.svg']) write(`dist/assets/${name}`, name);
}, 60_000);

afterAll(() => {
  for (const child of children) child.kill();
  rmSync(installed, { recursive: true });
});

describe('the command', () => {
  it('can be run by a shell', () => {
    expect(readFileSync(command, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  });

  it('prints its version and its help', () => {
    expect(runToEnd(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(runToEnd(['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--port N'),
    });
  });

  it('refuses a bad flag or a bad port in one line', () => {
    expectRefusal(runToEnd(['--prot']), 'Unknown option "--prot"');
    expectRefusal(runToEnd(['--port', 'eighty']), 'not "eighty"');
  });

  it('refuses a busy port that was asked for', async () => {
    const { url } = await start('--port', '0');
    expectRefusal(runToEnd(['--port', url.port]), `Port ${url.port} is already in use`);
  });

  it('moves on from a busy default port and says so', async () => {
    const first = await start();
    const second = await start();
    expect(Number(second.url.port)).toBeGreaterThan(Number(first.url.port));
    expect(second.output).toContain(`is busy, so this is port ${second.url.port}`);
    expect((await fetch(second.url)).status).toBe(200);
  });

  it('says that installing needs HTTPS when it serves the network', async () => {
    const { output, url } = await start('--host', '--port', '0');
    expect(output).toContain('HTTPS');
    expect((await fetch(url)).status).toBe(200);
  });

  it('says when the site has not been built', () => {
    const unbuilt = join(installed, 'unbuilt/build/cli.js');
    cpSync(command, unbuilt);
    expectRefusal(runToEnd([], unbuilt), 'npm run build');
  });
});

describe('the server', () => {
  let site;
  const request = (path, headers = {}) => fetch(new URL(path, site), { headers });

  beforeAll(async () => {
    site = (await start('--port', '0')).url;
  });

  it.each([
    ['/', 'text/html;charset=utf-8', 'no-cache'],
    ['/index.html?revision=1', 'text/html;charset=utf-8', 'no-cache'],
    ['/sw.js', 'text/javascript', 'no-cache'],
    ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
    ['/licences.txt', 'text/plain;charset=utf-8', 'no-cache'],
    ['/icons/icon.png', 'image/png', 'no-cache'],
    ['/assets/main-abc.js', 'text/javascript', FOREVER],
    ['/assets/fruit-abc.json', 'application/json', FOREVER],
    ['/assets/fox-abc.svg', 'image/svg+xml', FOREVER],
  ])('sends %s as %s with %s', async (path, type, caching) => {
    const { status, headers } = await request(path);
    expect(status).toBe(200);
    expect(headers.get('content-type')).toBe(type);
    expect(headers.get('cache-control')).toBe(caching);
  });

  it.each([
    ['gzip, deflate, br, zstd', 'br'],
    ['gzip', 'gzip'],
    ['identity', null],
  ])('honours Accept-Encoding: %s', async (accepted, encoding) => {
    const response = await request('/assets/main-abc.js', { 'Accept-Encoding': accepted });
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(await response.text()).toBe(SCRIPT);
  });

  it('does not send an unchanged file again', async () => {
    const etag = (await request('/')).headers.get('etag');
    expect((await request('/', { 'If-None-Match': etag })).status).toBe(304);
  });

  it('serves a file that was built after it started', async () => {
    write('dist/assets/new-def.js', 'new');
    expect(await (await request('/assets/new-def.js')).text()).toBe('new');
  });

  it.each([
    '/assets/gone.js',
    '/%',
    '/%E0%A4%A',
    '/%00',
    '/../package.json',
    '/%2e%2e/package.json',
  ])('answers %s with a 404 that is not cached for good', async (path) => {
    // Unlike fetch, this sends the path exactly as written.
    const [response] = await once(get(site, { path }), 'response');
    response.resume();
    expect(response.statusCode).toBe(404);
    expect(response.headers['cache-control']).toBeUndefined();
  });

  it('survives a backwards range', async () => {
    expect(await (await request('/', { Range: 'bytes=5-2' })).text()).toBe('<h1>Game</h1>');
  });
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { artPlugin } from '../../../../src/build/art/plugin';
import { THEMED_SETS } from '../../../../src/core/pictures';

const root = mkdtempSync(join(tmpdir(), 'lianliankan-art-'));
const entry = join(root, 'entry.js');
const config = () => ({
  root,
  base: './',
  configFile: false as const,
  logLevel: 'silent' as const,
  plugins: [artPlugin()],
});
writeFileSync(
  entry,
  `export { default as pictures } from 'virtual:pictures';
   export { default as fox } from 'emoji:fox';
   export { default as pause } from 'icon:pause';`,
);
afterAll(() => rmSync(root, { recursive: true }));

describe('a production build', () => {
  let art;
  const read = (url) => readFileSync(new URL(url), 'utf8');

  beforeAll(async () => {
    const output = { entryFileNames: 'assets/entry.mjs' };
    await build({
      ...config(),
      build: { rolldownOptions: { input: entry, preserveEntrySignatures: 'strict', output } },
    });
    art = await import(pathToFileURL(join(root, 'dist', output.entryFileNames)).href);
  }, 60_000);

  it.each(THEMED_SETS)('addresses the hashed file of %s relative to the script', (set) => {
    expect(art.pictures[set]).toMatch(new RegExp(`/dist/assets/${set}-[\\w-]{8}\\.json$`));
    expect(JSON.parse(read(art.pictures[set]))).toHaveProperty('drawings');
  });

  it('emits an emoji as a file of its own', () => {
    expect(art.fox).toMatch(/\/assets\/fox-[\w-]{8}\.png$/);
    const png = readFileSync(new URL(art.fox));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 160]);
  });

  it('inlines an icon, unsized and stroked once', () => {
    expect(art.pause).toMatch(/^<svg viewBox="0 0 24 24" aria-hidden="true"( (?!width)\S+)+>/);
    expect(art.pause.match(/stroke="currentColor"/g)).toHaveLength(1);
  });

  it.each([
    'The Lianliankan contributors',
    'END OF TERMS',
    'Lucide Icons',
    'UNICODE LICENSE',
    'Copyright (c) 2017-2024 Adobe',
  ])('has "%s" in its licences', (words) => {
    expect(readFileSync(join(root, 'dist/licences.txt'), 'utf8')).toContain(words);
  });
});

it('names an emoji that does not exist', async () => {
  const input = join(root, 'misspelt.js');
  writeFileSync(input, `import url from 'emoji:foxx'; console.log(url);`);
  await expect(build({ ...config(), build: { rolldownOptions: { input } } })).rejects.toThrow(
    'There is no "foxx"',
  );
});

it('serves the same files in development', async () => {
  const server = await createServer({ ...config(), server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const get = (path) => fetch(new URL(path, server.resolvedUrls.local[0]));
  const art = await server.ssrLoadModule('/entry.js');

  expect(await server.transformIndexHtml('/', '<body></body>')).toContain('"Red apple"');
  expect((await (await get(art.pictures.animals)).json()).names[0]).toBe('Fox');
  expect((await get(art.fox)).headers.get('content-type')).toBe('image/png');
  expect(await (await get('licences.txt')).text()).toContain('Noto Emoji');
});

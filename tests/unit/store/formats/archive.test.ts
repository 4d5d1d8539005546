import fc from 'fast-check';
import { deflateSync, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readArchive, writeArchive } from '../../../../src/store/formats/archive';
import { MAX_ARCHIVE_BYTES } from '../../../../src/store/formats/photo';
import { spliced, splices } from '../../../support/mutations';

const SET = {
  tiles: ['Gran', '小美'].map((name, at) => ({
    id: `t${at}`,
    photo: 'p',
    name,
    frame: { left: at, top: 0, side: 9 },
  })),
  photos: new Map([['p', Uint8Array.of(1, 2, 3)]]),
};
const BYTES = writeArchive(SET);
const FILES = unzipSync(BYTES);
const read = (...parts) => readArchive(new Blob(parts));
const withList = (changes) => ({
  ...FILES,
  'photos.json': strToU8(
    JSON.stringify({ ...JSON.parse(Buffer.from(FILES['photos.json'])), ...changes }),
  ),
});

it('comes back as it was written, also after a computer has packed it again', async () => {
  expect(await read(BYTES)).toEqual(SET);
  const repacked = zipSync({ Photos: FILES, __MACOSX: { '._photos.json': Uint8Array.of(0) } });
  expect(await read(repacked)).toEqual(SET);
});

it.each([
  ['of other files', { 'a.jpg': FILES['p.jpg'] }, 'not-ours'],
  ['of a later release', withList({ version: 99 }), 'newer'],
  ['that lacks a photo', { 'photos.json': FILES['photos.json'] }, 'damaged'],
  ['with 37 tiles', withList({ tiles: Array(37).fill(SET.tiles[0]) }), 'damaged'],
  ['with a path for an id', withList({ tiles: [{ ...SET.tiles[0], photo: '../p' }] }), 'damaged'],
  [
    'that unpacks to too much',
    { ...FILES, bomb: new Uint8Array(MAX_ARCHIVE_BYTES) },
    'archive-too-large',
  ],
  [
    'of too many files',
    Object.fromEntries(Array.from({ length: 501 }, (_, at) => [at, Uint8Array.of(1)])),
    'archive-too-large',
  ],
])('an archive %s is refused', async (_, files, fault) => {
  expect(await read(zipSync(files, { level: 1 }))).toBe(fault);
});

it('refuses an entry that ends early and is padded, without reading it all', async () => {
  const header = Buffer.from(zipSync({ a: Uint8Array.of(1) }).subarray(0, 31));
  const padding = new Uint8Array(MAX_ARCHIVE_BYTES / 2);
  header.writeUInt32LE(padding.length, 18);
  expect(await read(header, deflateSync(Uint8Array.of(1)), padding)).toBe('damaged');
});

it('is whole or refused wherever it is cut', async () => {
  for (let length = 4; length < BYTES.length; length++)
    expect([SET, 'damaged', 'not-ours']).toContainEqual(await read(BYTES.subarray(0, length)));
});

it('never throws, whatever bytes are changed', async () => {
  const property = async (edits) => {
    const found = await read(Uint8Array.from(spliced(zipSync(FILES), edits)));
    expect(
      typeof found === 'string' || found.tiles.every(({ photo }) => found.photos.has(photo)),
    ).toBe(true);
  };
  await fc.assert(fc.asyncProperty(splices(fc.nat(255)), property), { numRuns: 500 });
});

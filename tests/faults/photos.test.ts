import { expect, test } from 'vitest';
import { chooseFiles, savedBy } from '../browser/support/files';
import { addPhotos, sentSet, tileNames } from '../browser/support/photo-tiles';
import { newPhone, newPlayer, expectNoBrokenImages } from '../browser/support/phones';
import { QUARTERS, cameraPhoto, portraits, quartered, quartersOf } from '../support/photos';
import { readDatabase, writeDatabase } from './support/database';

const TWO = await portraits(2);
const LARGE = await cameraPhoto(5, [4000, 3000]);
const copies = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.jpg`, LARGE]));
const keysOf = async (player, prefix) =>
  Object.keys(await readDatabase(player)).filter((key) => key.startsWith(prefix));

test('48 megapixels come in as a small copy, and 144 are refused unread', async () => {
  const png = await quartered().png().toBuffer();
  for (const at of [16, 20]) png.writeUInt32BE(12_000, at);
  const player = await newPlayer('#/photos');
  await addPhotos(
    player,
    { 'vast.png': png, '48.jpg': await quartered([8000, 6000]).jpeg().toBuffer() },
    1,
  );
  await player.sees('vast.png: A photo may have at most 120 megapixels.');
  const [{ bytes }] = (await sentSet(player)).tiles;
  expect(await quartersOf(bytes)).toEqual(QUARTERS);
  expect(bytes.length).toBeLessThan(100_000);
});

test('a kill in mid-import keeps what was there, and leaves no half of a photo', async () => {
  const phone = await newPhone();
  let player = await phone.start('#/photos');
  await addPhotos(player, TWO);
  await chooseFiles(player, 'Add photos', copies(30));
  await expect.poll(async () => (await tileNames(player)).length).toBeGreaterThan(3);
  await phone.kill();

  player = await phone.start('#/photos');
  const [, count] = await player.sees(/(\d+) tiles/);
  expect(Number(count)).toBeGreaterThan(3);
  await expectNoBrokenImages(player);
  expect((await sentSet(player)).tiles).toHaveLength(Number(count));
  expect(await keysOf(player, 'photo:')).toHaveLength(Number(count));
});

test('a full disk refuses the next photo and keeps the others', async () => {
  const phone = await newPhone();
  let player = await phone.start('#/photos');
  await addPhotos(player, TWO);
  await phone.close();
  // Chromium asks for the quota only when it has no room in hand, as after a start.
  player = await phone.start();
  const { origin } = new URL(phone.site.url);
  await player.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await player.open('#/photos');
  await chooseFiles(player, 'Add photos', copies(1));
  await player.sees('0.jpg: This was not saved. The phone may be full.');
  await player.reload();
  await player.sees('2 tiles');
  await expectNoBrokenImages(player);
});

test('a photo that is damaged in storage costs the backup no other', async () => {
  const player = await newPlayer('#/photos');
  await addPhotos(player, TWO);
  await writeDatabase(player, { [(await keysOf(player, 'photo:'))[0]]: 'damaged' });
  await player.go('#/settings');
  const { name, bytes } = await savedBy(player, 'Export file');
  await player.sees('Not all photos could be read');
  await chooseFiles(player, 'Import file', { [name]: bytes });
  await player.sees('Your photos: 1');
});

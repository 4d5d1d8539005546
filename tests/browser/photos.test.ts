import sharp from 'sharp';
import { expect, test } from 'vitest';
import {
  QUARTERS,
  heicLookalike,
  portrait,
  portraits,
  quartered,
  quartersOf,
} from '../support/photos';
import { chooseFiles, savedBy } from './support/files';
import { addPhotos, sentSet, tileNames } from './support/photo-tiles';
import { MAIN_PATH, READY, newPhone, newPlayer, expectNoBrokenImages } from './support/phones';
import { addressOf, offeredText, paste } from './support/texts';

const SIX = await portraits(6);
const numbered = (...numbers) => numbers.map((number) => `Photo ${number}`);
const facesOn = async (player) => [...new Set((await player.cells()).map(({ holds }) => holds))];

async function playerWith(files) {
  const player = await newPlayer('#/photos');
  await addPhotos(player, files);
  return player;
}

test(
  'photos are played offline after a restart, and move to another profile',
  MAIN_PATH,
  async () => {
    const phone = await newPhone();
    let player = await phone.start('#/');
    await player.sees(READY);
    for (const name of ['Make', 'Your photos']) await player.press(name);
    await addPhotos(player, SIX);
    await player.sees('6 tiles');
    await paste(player, 'Name of Photo 1', '小美');
    const names = ['小美', ...numbered(2, 3, 4, 5, 6)];
    await expect.poll(() => tileNames(player)).toEqual(names);
    await phone.close();
    await phone.site.stop();

    player = await phone.start('#/photos');
    const { name, bytes } = await sentSet(player);
    await player.press('Start');
    expect(await facesOn(player)).toEqual(expect.arrayContaining(names));
    await player.clearBoard();
    await expect
      .poll(() =>
        player.page.evaluate('eyes.all("covered-picture img, img[src^=blob]")[0]?.naturalWidth'),
      )
      .toBe(400);

    const family = await newPlayer('#/photos');
    await chooseFiles(family, 'Open a file', { [name]: bytes });
    await expect.poll(() => tileNames(family)).toEqual(names);
    await expectNoBrokenImages(family);
    await chooseFiles(family, 'Open a file', { 'renamed (1).bin': bytes });
    await family.sees('You have these photos already.');
  },
);

test('every format comes in whatever its name, and a bad file costs no other', async () => {
  const jpeg = await quartered().jpeg().toBuffer();
  const player = await newPlayer('#/photos');
  const files = {
    'notes.jpg': 'Not a picture',
    'really-jpeg.png': jpeg,
    'IMG_1.HEIC': await heicLookalike(),
    'no-extension': await quartered().png().toBuffer(),
    'a.webp': await quartered().webp().toBuffer(),
    'a.avif': await quartered().avif({ effort: 0 }).toBuffer(),
    'a.gif': await quartered().gif().toBuffer(),
    'panorama.jpg': await quartered([12_000, 900]).jpeg().toBuffer(),
    'sticker.png': await quartered(undefined, QUARTERS.with(0, 'none')).png().toBuffer(),
    'empty.jpg': '',
    'huge.jpg': Buffer.concat([jpeg], 50_000_001),
  };
  await addPhotos(player, files, 7);
  await player.sees('notes.jpg: This is not a JPEG, PNG, WebP, AVIF, GIF or HEIC picture.');
  await player.sees('IMG_1.HEIC: This browser cannot read HEIC.');
  await player.sees('empty.jpg: This file could not be read.');
  await player.sees('huge.jpg: A photo may be at most 50 MB.');
  await player.sees('Photo 1 and Photo 2 look alike.');
  const { tiles } = await sentSet(player);
  expect(await Promise.all(tiles.map(({ bytes }) => quartersOf(bytes)))).toEqual([
    ...Array(6).fill(QUARTERS),
    QUARTERS.with(0, '#ffffff'),
  ]);
});

test('all eight orientations stand upright, and no EXIF is kept', async () => {
  const place = { IFD0: { Make: 'Phone' }, IFD3: { GPSLatitude: '51/1 30/1 3230/100' } };
  const turned = (_, at) =>
    quartered()
      .withExif(place)
      .withMetadata({ orientation: at + 1 })
      .jpeg()
      .toBuffer();
  const originals = await Promise.all(Array.from({ length: 8 }, turned));
  const player = await playerWith(
    Object.fromEntries(originals.map((bytes, at) => [`${at}.jpg`, bytes])),
  );
  const { tiles } = await sentSet(player);
  const seen = async (bytes) => {
    const { width, height, exif } = await sharp(bytes).metadata();
    return { width, height, exif, quarters: await quartersOf(bytes) };
  };
  const upright = await Promise.all(
    originals.map(async (bytes) => seen(await sharp(bytes).autoOrient().toBuffer())),
  );
  expect(new Set(upright.map(({ quarters }) => quarters.join())).size).toBe(8);
  expect(await Promise.all(tiles.map(({ bytes }) => seen(bytes)))).toEqual(upright);
});

test('a tile is framed by pinch, drag and keys, and one photo gives several', async () => {
  const player = await playerWith({ 'group.jpg': await quartered([400, 400]).jpeg().toBuffer() });
  const shown = async (at) => {
    await expectNoBrokenImages(player);
    const tile = await player.page.evaluateHandle(`eyes.all(".tiles img")[${at}]`);
    return quartersOf(
      await sharp(await tile.screenshot())
        .resize(20, 20)
        .extract({ left: 4, top: 4, width: 12, height: 12 })
        .toBuffer(),
    );
  };
  const [{ x, y, height }] = await player.look('find', '[role=application]');
  await player.spread({ x: x - 100, y }, { x: x + 100, y }, -60);
  await player.touch('touchStart', { x, y });
  await player.touch('touchMove', { x: x - height / 2, y: y + height / 2 });
  await player.touch('touchEnd');
  await expect.poll(() => shown(0)).toEqual(Array(4).fill(QUARTERS[2]));

  await player.press('Another tile');
  await player.sees('Name of Photo 2');
  await player.page.evaluate('eyes.all("[role=application]")[0].focus()');
  for (let presses = 0; presses < 16; presses++)
    for (const key of ['ArrowUp', 'ArrowRight']) await player.page.keyboard.press(key);
  await expect.poll(() => shown(1)).toEqual(Array(4).fill(QUARTERS[1]));
  await player.reload();
  await player.sees('2 tiles');
  await expect.poll(() => shown(0)).toEqual(Array(4).fill(QUARTERS[2]));
});

test('a name that is typed with an input method stays', async () => {
  const player = await playerWith(await portraits(1));
  await player.press('Name of Photo 1');
  await player.cdp.send('Input.imeSetComposition', {
    text: 'nai',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await player.cdp.send('Input.insertText', { text: '奶奶' });
  await expect.poll(() => tileNames(player)).toEqual(['奶奶']);
  expect(await player.page.evaluate('eyes.all("input[type=text]")[0].value')).toBe('奶奶');
});

test('a name that was given on another phone comes in, but replaces none', async () => {
  const ours = await playerWith(SIX);
  const theirs = await newPlayer('#/photos');
  const send = async (from, to) => {
    const { name, bytes } = await sentSet(from);
    await chooseFiles(to, 'Open a file', { [name]: bytes });
  };
  const rename = async (player, tile, name) => {
    await player.press(tile);
    await paste(player, `Name of ${tile}`, name);
    await expect.poll(() => tileNames(player)).toContain(name);
  };
  await send(ours, theirs);
  // Each photo that comes in becomes the chosen one.
  await expect.poll(() => tileNames(theirs)).toHaveLength(6);
  await theirs.seesNo('Adding photos');
  await rename(ours, 'Photo 1', 'Gran');
  await rename(theirs, 'Photo 1', 'Mum');
  await rename(theirs, 'Photo 2', 'Rex');
  await send(theirs, ours);
  await expect.poll(() => tileNames(ours)).toEqual(['Gran', 'Rex', ...numbered(3, 4, 5, 6)]);
});

test('a set holds 36 tiles, and a removed photo breaks no saved game', async () => {
  const player = await newPlayer('#/photos');
  await addPhotos(player, await portraits(37), 36);
  await player.sees('IMG_36.jpg: There is room for 36 tiles.');
  await player.press('Start');
  await player.playPairs(2);
  const face = (await facesOn(player)).find((name) => name !== 'Empty');
  await player.go('#/photos');
  await player.press(face);
  await player.press('Remove');
  await player.sees(`Remove ${face}?`);
  await player.press('Remove');
  await player.sees('35 tiles');

  await player.open('#/relax');
  await player.press('Resume');
  expect(await facesOn(player)).not.toContain(face);
  await player.clearBoard();
  await player.sees('cleared');
});

test('photos are a set for any game, but a challenge shows built-in pictures', async () => {
  const player = await playerWith(SIX);
  await player.go('#/settings');
  await player.press('Your photos', 'Pictures');
  await player.go('#/board/still/AABB');
  await expect
    .poll(() => facesOn(player))
    .toEqual(Array(2).fill(expect.stringMatching(/^Photo \d$/)));
  await player.clearBoard();
  await player.press('Challenge');
  await player.open(addressOf(await offeredText(player)));
  await player.press('Start the race');
  expect((await facesOn(player)).join()).not.toContain('Photo');

  await player.go('#/memory');
  await player.sees('Memory');
  await player.tapCells([1, 1]);
  await expect.poll(async () => (await player.cells())[0].holds).not.toBe('Face down');
});

test('a backup file carries the photos, a text says that it does not, and Erase all erases them', async () => {
  const player = await playerWith(SIX);
  await player.go('#/settings');
  await player.press('Export text');
  await player.sees('A text backup does not carry your photos or reviews.');
  await player.press('Done');
  const { name, bytes } = await savedBy(player, 'Export file');
  for (const button of ['Erase all data', 'Erase everything']) await player.press(button);
  await player.sees('All data was erased.');
  await player.open('#/photos');
  await player.sees('Match the people you love');

  await player.go('#/settings');
  await chooseFiles(player, 'Import file', { [name]: bytes });
  await player.sees('Your photos: 6');
  await player.press('Import');
  await player.sees('The backup was imported.');
  await player.go('#/photos');
  await expect.poll(() => tileNames(player)).toEqual(numbered(1, 2, 3, 4, 5, 6));
});

test('a share sheet’s files wait for a yes, and reach no server', async () => {
  const player = await newPlayer('#/', { installs: true });
  await player.sees(READY);
  await player.reload();
  const { share_target: target } = await (
    await fetch(`${player.site.url}manifest.webmanifest`)
  ).json();
  const bytes = [...(await portrait(1).png().toBuffer())];
  await player.site.stop();
  // The page's own policy allows no form, so the post starts from a blank one, as a share sheet's does.
  await player.page.goto('about:blank');
  await player.page.evaluate(share, new URL(target.action, player.site.url).href, target, bytes);
  await player.sees('1 file came to the game.');
  expect(await tileNames(player)).toEqual([]);
  await player.press('Add photos');
  await player.sees('1 tile');
  expect((await player.page.evaluate('caches.keys()')).join()).not.toContain('inbox');
});

function share(action, { method, enctype, params }, bytes) {
  const form = Object.assign(document.createElement('form'), { action, method, enctype });
  const carrier = new DataTransfer();
  carrier.items.add(new File([Uint8Array.from(bytes)], 'shared.png'));
  const field = { type: 'file', name: params.files[0].name, files: carrier.files };
  form.append(Object.assign(document.createElement('input'), field));
  document.body.appendChild(form).submit();
}

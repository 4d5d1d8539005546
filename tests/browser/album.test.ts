import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LEVELS } from '../../src/modes/journey/rules/levels';
import { REWARDS_TO_EARN } from '../../src/ui/album/rewards/rewards';
import { readDatabase } from '../faults/support/database';
import { contrast } from '../support/colours';
import { afterLevels, withStars } from '../support/records';
import { newPlayer, expectNoBrokenImages } from './support/phones';
import { drawsItsCells, luminance, screenOf } from './support/pixels';
import { returningPlayer } from './support/stored';
import { exportText, pasteBackup } from './support/texts';

const NOTICE = 'See what you have earned';
/** Play time passes slowly, so that a busy machine still beats par. */
const UNHURRIED = { clockSpeed: 0.2 };
const SKY = [0x5b, 0xb8, 0xf0];

const postcards = (player) => player.look('find', '[role=img][aria-label$="pieces"]');
const postcardNames = async (player) => (await postcards(player)).map(({ name }) => name);
const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8'));

/** How many of the first postcard's ten pieces show their colours. A missing one is nearly grey. */
async function piecesOnScreen(player) {
  await expect.poll(() => player.look('isStill')).toBe(true);
  const [[{ x, y, width, height }], screen] = [await postcards(player), await screenOf(player)];
  const isColourful = (column, down) => {
    const colour = screen.colourAt({ x: x + (column - 2.2) * 0.2 * width, y: y + down * height });
    return Math.max(...colour) - Math.min(...colour) > 60;
  };
  return [0, 1, 2, 3, 4].flatMap((column) =>
    [-0.43, 0.36].filter((down) => isColourful(column, down)),
  ).length;
}

test('a newcomer is taught, clears a chapter and sees its postcard whole', async () => {
  const player = await newPlayer('#/', UNHURRIED);
  await player.press('Start playing');
  await player.sees('1/3 Tap the two glowing tiles');
  const news = [];
  for (const [index, { rule }] of LEVELS.slice(0, 10).entries()) {
    if (index > 0) await player.press('Next level');
    await expect.poll(() => player.text()).toMatch(new RegExp(`^Level ${index + 1} Spring`));
    await player.clearBoard(rule);
    await player.sees(`Level ${index + 1} cleared`);
    expect(await postcardNames(player)).toEqual([`Spring Meadow, ${index + 1} of 10 pieces`]);
    if (index === 2) expect(await piecesOnScreen(player)).toBe(3);
    news.push(await player.text());
  }
  expect(news[0]).toContain(
    'Jade tiles at 6 stars 5/6 New badge: First steps Clear a level of the Journey. Stars +2',
  );
  expect(news[1]).toContain('Petals effect at 20 stars 8/20 Jade New tiles');
  expect(news[2]).not.toMatch(/First steps|Jade/);
  expect(news[9]).toMatch(/A gold frame!.*New badge: Greetings.*New badge: Gold frame/);
  expect(await piecesOnScreen(player)).toBe(10);

  await player.resize([360, 640]);
  await player.reload();
  await player.sees('New badge: Greetings');
  await expect.poll(() => player.look('isStill')).toBe(true);
  const menu = (await player.look('find', 'dialog button')).at(-1);
  expect(menu.y + menu.height / 2).toBeLessThanOrEqual(640);
  await player.press('Album');
  await player.sees('Postcards 1/16');
  const names = await postcardNames(player);
  expect(names).toHaveLength(16);
  expect([names[0], names[1], names[15]]).toEqual([
    'Spring Meadow, 10 of 10 pieces',
    'Paper Shapes, 0 of 10 pieces',
    'Dragon Gate, 0 of 10 pieces',
  ]);
  await expectNoBrokenImages(player);
  expect(await piecesOnScreen(player)).toBe(10);
  await player.press('Back');
  await player.sees('Start playing Journey 11 · Paper Shapes');
});

test('a player of version 1 finds what they had earned, with one notice', async () => {
  const settings = { ...sample('settings'), language: 'en' };
  const player = await returningPlayer('#/', { records: sample('records'), settings });
  await player.press(NOTICE);
  await player.sees('Badges 1/35');
  await player.sees('First steps Earned Clear a level of the Journey. New!');
  expect((await postcardNames(player))[0]).toBe('Spring Meadow, 1 of 10 pieces');
  await expect
    .poll(async () => (await readDatabase(player)).records.told)
    .toEqual({ 'badge/first-steps': '', 'reward/jade': '' });

  await player.open('#/');
  await player.page.evaluate('customElements.whenDefined("album-notice").then(eyes.nextFrames)');
  expect(await player.text()).not.toContain(NOTICE);
  await player.go('#/journey/2');
  await player.clearBoard();
  await player.sees('2 of 10 pieces');
  expect(await player.text()).not.toContain('First steps');
});

test('a whole postcard is shared as a picture, and put on the menu', async () => {
  const prepare = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (globalThis.isRefused) throw new DOMException('', 'NotAllowedError');
      globalThis.shared = {
        name: file.name,
        bytes: btoa(
          Array.from(new Uint8Array(await file.arrayBuffer()), (byte) =>
            String.fromCharCode(byte),
          ).join(''),
        ),
      };
    };
  };
  const player = await returningPlayer('#/album', { records: afterLevels(75) }, { prepare });
  await player.press('Lantern Street');
  await player.sees('5 of 10 pieces. Each level gives one.');
  expect(await player.look('buttons')).toEqual(['Start level 76', 'Done']);
  await player.page.goBack();
  await player.seesNo('Each level gives one.');

  await player.press('Spring Meadow');
  await player.sees('20 of 30 stars for a gold frame.');
  expect(await player.look('buttons')).toContain('Start level 1');
  await player.press('Share');
  await expect
    .poll(() => player.page.evaluate('globalThis.shared?.name'))
    .toBe('lianliankan-postcard-1.png');
  const picture = sharp(Buffer.from(await player.page.evaluate('shared.bytes'), 'base64'));
  const colourAt = async (left, top) => [
    ...(await picture
      .clone()
      .extract({ left, top, width: 1, height: 1 })
      .removeAlpha()
      .raw()
      .toBuffer()),
  ];
  const isSky = (colour) => colour.every((channel, at) => Math.abs(channel - SKY[at]) < 14);
  expect(await picture.metadata()).toMatchObject({ width: 1590, height: 1180 });
  expect(await colourAt(100, 55)).toSatisfy(isSky);
  // The sheep's fleece, where the landscape alone is green.
  expect(Math.min(...(await colourAt(820, 760)))).toBeGreaterThan(200);
  await player.page.evaluate('isRefused = true');
  await player.press('Share');
  await player.sees('could not be shared');

  const skyOnMenu = async () => {
    await player.open('#/');
    const [{ x, y, height }] = await player.look('find', 'landscape-picture');
    await expectNoBrokenImages(player);
    return (await screenOf(player)).colourAt({ x: x + 60, y: y - height / 2 + 3 });
  };
  await player.doubleTap('Put it on the menu');
  await expect.poll(async () => (await readDatabase(player)).settings?.postcard).toBe(1);
  expect(await skyOnMenu()).toSatisfy(isSky);
  await player.press('Album');
  await player.press('Spring Meadow');
  await player.press('Take it off the menu');
  await expect.poll(async () => (await readDatabase(player)).settings.postcard).toBe(0);
  expect(await skyOnMenu()).not.toSatisfy(isSky);
});

test('a reward can be seen before it opens, and used only after', async () => {
  const player = await returningPlayer('#/album', { records: withStars([3]) });
  await player.press('Jade');
  await player.sees('Opens at 6 stars. Stars 5/6');
  expect(await player.look('buttons')).toEqual(['Done']);
  await player.go('#/journey/3');
  await player.clearBoard();
  await player.press('Use');
  await player.sees('In use');
  await player.go('#/album');
  await player.sees('Jade In use');
});

test('medals and badges open rewards, and the Album and the menu show one total', async () => {
  const records = { ...withStars([1]), months: { '2026-03': { cleared: 0b10101, onTime: 0 } } };
  const player = await returningPlayer('#/', { records });
  await expect.poll(() => player.look('find', '[aria-label="Stars 6"]')).toHaveLength(1);
  await player.go('#/album');
  await player.press('Stars 6');
  await player.sees(
    /Journey .*? Stars 1 Race .*? Stars 0 Daily .*? Stars 3 Charms .*? Stars 0 Puzzle .*? Stars 0 Badges .*? Stars 2 Tiles/,
  );
  await player.reload();
  await player.press('Jade');
  await player.press('Use');
  await player.sees('Jade In use');
  await player.press('Daily 1 for each');
  await player.aim('Start today’s board');
  await player.go('#/journey');
  await player.sees('1 of 480 stars');
});

test('a postcard that is not begun shows its colours, and leads to its first level', async () => {
  const player = await newPlayer('#/album');
  await player.sees('Postcards 0/16');
  await expectNoBrokenImages(player);
  const [[{ x, y, width, height }], screen] = [await postcards(player), await screenOf(player)];
  const [red, green, blue] = screen.colourAt({ x: x + 0.25 * width, y: y + 0.28 * height });
  expect(green - Math.max(red, blue)).toBeGreaterThan(40);
  await player.press('Paper Shapes Level 11');
  await player.press('Start level 11');
  await player.cells();
  expect(player.page.url()).toMatch(/#\/journey\/11$/);
});

test('every material changes the tiles, and keeps their faces and their contrast', async () => {
  const player = await returningPlayer('#/album', { records: withStars(Array(160).fill(3)) });
  const looks = new Set();
  const materials = REWARDS_TO_EARN.filter(({ kind }) => kind === 'material');
  for (const material of materials) {
    await player.go('#/album');
    await player.press(material.name());
    await player.press('Use');
    await player.sees(`${material.name()} In use`);
    await player.go(`#/journey/${looks.size + 2}`);
    await drawsItsCells(player);
    const [cells, screen] = [await player.cells(), await screenOf(player)];
    const table = luminance(
      screen.colourAt({ x: cells[0].x - 0.6 * cells[0].width, y: cells[0].y }),
    );
    const ground = ({ x, y, width }) =>
      screen.colourAt({ x: x - 0.355 * width, y: y - 0.05 * width });
    const darkest = Math.min(...cells.map((cell) => luminance(ground(cell))));
    expect(contrast(darkest, table), material.id).toBeGreaterThanOrEqual(3);
    looks.add(
      String(
        screen
          .colourAt({ x: cells[0].x, y: cells[0].y + 0.41 * cells[0].width })
          .map((channel) => channel >> 5),
      ),
    );
  }
  expect(looks.size).toBe(materials.length);
});

test('all that was earned goes into a backup, and importing it twice changes nothing', async () => {
  const records = { ...afterLevels(12), feats: { combo: 23 } };
  const owner = await returningPlayer('#/album', { records });
  await owner.press('Petals');
  await owner.press('Use');
  await expect.poll(async () => (await readDatabase(owner)).settings?.linkEffect).toBe('petals');
  await owner.reload();
  await owner.sees('Petals In use');
  const album = await owner.text();
  expect(album).toContain('Combo 20 Earned');
  await owner.go('#/settings');
  const backup = await exportText(owner);

  const heir = await newPlayer();
  const stored = [];
  for (let time = 0; time < 2; time++) {
    await heir.open('#/settings');
    await pasteBackup(heir, backup);
    await heir.sees('Backup found');
    await heir.press('Import');
    await heir.sees('The backup was imported.');
    stored.push((await readDatabase(heir)).records);
    await heir.go('#/album');
    await expect.poll(() => heir.text()).toBe(album);
  }
  expect(stored[1]).toEqual(stored[0]);
});

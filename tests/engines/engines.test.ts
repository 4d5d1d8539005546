import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tileNames } from '../browser/support/photo-tiles';
import { READY, newSite, expectNoBrokenImages } from '../browser/support/phones';
import { drawsItsCells } from '../browser/support/pixels';
import { addressOf } from '../browser/support/texts';
import { writeDatabase } from '../faults/support/database';
import { GAMES, moveOnce, reachBoard } from '../faults/support/games';
import { classicIsSaved, playClassicPairs, recordsCount } from '../faults/support/progress';
import { SCREENS, goFromMenu } from '../faults/support/screens';
import { portrait } from '../support/photos';
import { MODES } from '../support/play';
import { afterLevels } from '../support/records';
import { samplesOf } from '../support/samples';
import { ENGINES } from './support/engines';
import { MousePlayer } from './support/mouse-player';

const { SCREENSHOT_FOLDER } = process.env;
const CATCH_SHARED_FILE = `void Object.assign(navigator, {
  canShare: () => true,
  share: async ({ files }) => void (window.sharedBytes = files[0].size),
})`;
const IS_AT_REST = `eyes.all('*').flatMap((each) => each.getAnimations())
  .every((each) => each.playState !== 'running' || each.effect.getTiming().iterations === Infinity)`;

test.each(Object.keys(ENGINES))(
  '%s plays, reloads without the server and resumes',
  async (name) => {
    const player = new MousePlayer(await ENGINES[name](), await newSite());
    const inspect = async (screen) => {
      await expectNoBrokenImages(player);
      await player.seesNo('not saved');
      if (!SCREENSHOT_FOLDER) return;
      await expect.poll(() => player.page.evaluate(IS_AT_REST)).toBe(true);
      mkdirSync(SCREENSHOT_FOLDER, { recursive: true });
      writeFileSync(
        join(SCREENSHOT_FOLDER, `${name}-${screen}.png`),
        await player.page.screenshot(),
      );
    };

    await player.open('#/');
    await player.sees(READY);
    await inspect('menu');
    await player.press('Classic');
    await player.cells();
    const board = await playClassicPairs(player, 3);
    await drawsItsCells(player);
    await inspect('classic');
    await classicIsSaved(player, 3);

    await player.site.stop();
    await player.reload();
    await player.sees('Paused');
    await inspect('pause');
    await player.press('Resume');
    expect(await player.labels()).toEqual(board);
    await drawsItsCells(player);
    await player.clearBoard();
    await player.sees('cleared');
    await inspect('result');
    await player.press('Review');
    await player.press('Pair 2,');
    await player.sees('Pair 2 took');
    await inspect('review');

    await player.open('#/journey/55');
    await player.press('Hint');
    await player.seesHint();
    await inspect('journey');

    await player.open('#/album');
    await player.sees('Spring Meadow');
    await inspect('album');
    await player.open('#/journey');
    await player.sees('0 of 480 stars');
    await inspect('map');

    await player.open('#/memory');
    await player.tapCells([1, 1]);
    await expect.poll(async () => (await player.cells())[0].holds).not.toBe('Face down');
    await inspect('memory');

    await player.open('#/snake');
    await player.sees('to begin');
    await inspect('snake');
    await player.press('Left');
    await player.sees('Game over');

    // Each page above was left with its clock running, and none may hold the database for that.
    await recordsCount(player, 1);

    await writeDatabase(player, { records: afterLevels(10) });
    await player.open('#/');
    await player.press('Album');
    await player.page.evaluate(CATCH_SHARED_FILE);
    await player.press('Spring Meadow');
    await player.press('Share');
    await expect.poll(() => player.page.evaluate('window.sharedBytes')).toBeGreaterThan(50_000);
    await inspect('postcard');
  },
);

/** The games whose first move is made as Classic's is, by their addresses. */
const LIKE_CLASSIC = {
  board: '#/board/down/ABBA-CDDC',
  challenge: addressOf(samplesOf(2).challengeLink),
};

test.each(Object.keys(ENGINES))(
  '%s makes a move in every mode and opens every screen, without an error',
  async (name) => {
    const player = new MousePlayer(await ENGINES[name](), await newSite());
    await player.open('#/');
    await player.sees(READY);
    const errors = await player.watchForErrors();
    const inspect = async (path) => {
      await expectNoBrokenImages(player);
      expect(await player.text(), path).not.toContain('not saved');
      expect(await errors(), path).toEqual([]);
    };

    for (const { id } of MODES) {
      const slot = id === 'journey' ? 'journey/1' : id;
      const kind = id in LIKE_CLASSIC ? 'classic' : slot;
      await goFromMenu(player, LIKE_CLASSIC[id] ?? `#/${slot}`);
      await reachBoard(player, kind);
      await moveOnce(player, GAMES[kind]);
      await inspect(id);
    }
    for (const [path, words] of Object.entries(SCREENS)) {
      await goFromMenu(player, `#/${path}`);
      await player.sees(words);
      await inspect(path);
    }
  },
);

/** WebKit's driver has no file picker, so the field is handed the files. */
function handFiles(pictures) {
  const transfer = new DataTransfer();
  for (const bytes of pictures) transfer.items.add(new File([Uint8Array.from(bytes)], 'photo'));
  const [field] = window.eyes.all('input[type=file]');
  field.files = transfer.files;
  field.dispatchEvent(new Event('change'));
}

test.each(Object.keys(ENGINES))('%s makes tiles of photos, and proves a drawing', async (name) => {
  const player = new MousePlayer(await ENGINES[name](), await newSite());
  await player.open('#/photos');
  await player.aim('Add photos');
  const errors = await player.watchForErrors();
  const pictures = [portrait(0).jpeg(), portrait(1).png(), portrait(2).webp()];
  const bytes = await Promise.all(pictures.map(async (picture) => [...(await picture.toBuffer())]));
  await player.page.evaluate(`(${handFiles})(${JSON.stringify(bytes)})`);
  await expect.poll(() => tileNames(player)).toEqual(['Photo 1', 'Photo 2', 'Photo 3']);
  await player.press('Start');
  expect((await player.cells()).map(({ holds }) => holds)).toContain('Photo 3');
  await expectNoBrokenImages(player);

  await player.go('#/make');
  await player.sees('Draw a shape');
  await player.tapAll((await player.look('find', '[role=gridcell]')).slice(0, 2));
  await player.sees('It can be won 2 tiles');
  expect(await errors()).toEqual([]);
});

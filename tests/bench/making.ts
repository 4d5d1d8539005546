import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists';
import { addPhotos } from '../browser/support/photo-tiles';
import { cameraPhoto } from '../support/photos';
import { limitRow, median, ms, percentile, ratioRow } from './figures';
import { madeBoards } from './full-storage';
import { folderWith, install, slowed } from './lab';
import { BARE_PAGE, openAtRest } from './taps';

const PHOTOS = 20;
const TWELVE_MEGAPIXELS = [4000, 3000];
const TAP_GAP_MS = 180;

export async function photos(lab) {
  const files = {};
  for (const at of range(PHOTOS)) files[`${at}.jpg`] = await cameraPhoto(at, TWELVE_MEGAPIXELS);
  const megabytes = Buffer.concat(Object.values(files)).length / 1e6;
  const app = await lab.newPlayer();
  await install(app);
  await app.go('#/photos');
  await app.sees('Add photos');
  await app.page.evaluate(() => {
    const { eyes, probes } = globalThis;
    eyes.all('[type=file]')[0].addEventListener('input', () => {
      probes.watchFrames();
      probes.chosenAt = performance.now();
    });
  });
  await addPhotos(app, files);
  const [time, frames] = await app.page.evaluate(
    '[performance.now() - probes.chosenAt, probes.frames]',
  );
  return [
    limitRow(
      `Adding ${PHOTOS} photos of 12 megapixels`,
      time,
      10_000,
      ` (${Math.round(megabytes)} MB)`,
    ),
    limitRow('The longest gap between frames meanwhile', Math.max(...frames), 100),
  ];
}

/** Runs in the page. Notes how long each verdict follows its touch. */
function watchVerdicts() {
  const { eyes, probes } = globalThis;
  const [verdict] = eyes.all('.verdict');
  probes.waits = [];
  addEventListener(
    'pointerdown',
    async ({ timeStamp }) => {
      probes.taps.push((await probes.endOfFrame()) - timeStamp);
      while (verdict.textContent.includes('Thinking')) await probes.endOfFrame();
      probes.waits.push(performance.now() - timeStamp);
    },
    true,
  );
}

/** Fills the largest grid a cell at a time, under a hard deal with every mark, beside 200 other boards. */
export async function editor(lab) {
  const app = await lab.newPlayer();
  await install(app);
  await app.page.evaluate(`probes.store(${JSON.stringify([madeBoards()])})`);
  await app.go('#/make');
  const marks = ['Face-down', 'Locks', 'Fuses'].map((mark) => ['Many', mark]);
  const choices = [
    ['Size'],
    ['9', 'Columns'],
    ['16', 'Rows'],
    ['Movement'],
    ['Tiles fall'],
    ['Difficulty'],
    ['Hard'],
    ['Special tiles'],
    ...marks,
  ];
  for (const choice of choices) await app.press(...choice);
  await app.page.evaluate('eyes.all("draft-board")[0].scrollIntoView()');
  await app.page.evaluate(watchVerdicts);
  const tapAll = async (player, cells) => {
    await slowed(player, async () => {
      for (const cell of cells) await Promise.all([player.tap(cell), sleep(TAP_GAP_MS)]);
    });
    return percentile(await player.page.evaluate('probes.taps'), 0.95);
  };
  const ours = await tapAll(app, await app.cells());
  await app.sees('It can be won 144 tiles');
  const waits = await app.page.evaluate('probes.waits');
  await app.page.goto('about:blank');

  const site = await lab.serve(folderWith({ 'index.html': BARE_PAGE }));
  const bare = await lab.newPlayer({ site, probe: 'probes.watchTaps()' });
  return [
    ratioRow(
      'Touch to frame in the editor',
      ours,
      await tapAll(bare, await openAtRest(bare, '')),
      1.5,
    ),
    limitRow(
      'From a touch to its verdict, slowest of 144',
      Math.max(...waits),
      1000,
      ` (median ${ms(median(waits))})`,
    ),
  ];
}

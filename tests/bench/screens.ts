import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists';
import { chooseFiles, savedBy } from '../browser/support/files';
import { addPhotos } from '../browser/support/photo-tiles';
import { cameraPhoto } from '../support/photos';
import { limitRow, median, ms } from './figures';
import { fullStorage } from './full-storage';
import { WARM_UP_MS, install, slowed, timeUntil } from './lab';

const VISITS = 3;
const PHOTOS = 36;

/** Each with its address, and an element that shows it whole. */
const SCREENS = {
  Records: ['#/records', 'your-eye'],
  'The Album': ['#/album', 'postcard-pieces'],
  'The calendar': ['#/calendar', '.day'],
  'The games for review': ['#/review', 'tape-list'],
  'A drill’s set-up': ['#/setup/practice', 'drill-setup'],
  'My boards': ['#/yours', 'workshop-screen'],
  'The editor': ['#/make', '[role=gridcell]'],
  'Your photos': ['#/photos', 'photos-screen'],
  Settings: ['#/settings', 'backup-panel'],
  Help: ['#/help', 'help-screen'],
};

/** The first opening of each screen in a page, and a backup, with ten years of play and without. */
export async function screens(lab) {
  const [full, empty] = [await lab.newPlayer(), await lab.newPlayer()];
  for (const player of [empty, full]) await install(player);
  await empty.page.goto('about:blank');
  // A saved game of Relax would put a question before the board of photos.
  const stored = (await fullStorage()).filter(([key]) => !key.endsWith(':relax'));
  await full.page.evaluate(`probes.store(${JSON.stringify(stored)})`);
  const files = {};
  for (const at of range(PHOTOS)) files[`${at}.jpg`] = await cameraPhoto(at, [2000, 1500]);
  await full.open('#/photos');
  await addPhotos(full, files);

  const [ours, bare] = [await timeScreens(full), await timeScreens(empty)];
  const rows = Object.keys(SCREENS).map((name, at) =>
    limitRow(`${name}, after ten years`, ours[at], 1000, `; new: ${ms(bare[at])}`),
  );
  return [...rows, await timePhotoBoard(full), ...(await timeBackup(full, empty))];
}

async function openMenu(player) {
  await player.open('#/');
  await sleep(WARM_UP_MS);
}

async function timeScreens(player) {
  const times = Object.keys(SCREENS).map(() => []);
  for (let visit = 0; visit < VISITS; visit++) {
    await openMenu(player);
    for (const [at, screen] of Object.values(SCREENS).entries()) {
      times[at].push(await slowed(player, () => player.page.evaluate(timeUntil, ...screen)));
      await player.go('#/');
      await sleep(700);
    }
  }
  await player.page.goto('about:blank');
  return times.map(median);
}

async function timePhotoBoard(player) {
  await player.open('#/photos');
  await sleep(WARM_UP_MS);
  const start = await player.aim('Start');
  await player.page.evaluate('probes.timeTapUntil("[role=gridcell]")');
  const time = await slowed(player, async () => {
    await player.tapNow(start);
    return player.page.evaluate('probes.tapTook');
  });
  return limitRow(`A board of ${PHOTOS} photos`, time, 1000);
}

async function timeBackup(from, to) {
  const timed = async (player, steps) => {
    const start = performance.now();
    const result = await slowed(player, steps);
    return [performance.now() - start, result];
  };
  await from.open('#/settings');
  await from.aim('Export file');
  const [exportMs, { name, bytes }] = await timed(from, () => savedBy(from, 'Export file'));
  await from.page.goto('about:blank');
  await to.open('#/settings');
  const [checkMs] = await timed(to, async () => {
    await chooseFiles(to, 'Import file', { [name]: bytes });
    await to.sees('Backup found');
  });
  const [importMs] = await timed(to, async () => {
    await to.press('Import');
    await to.sees('imported');
  });
  const size = ` (${(bytes.length / 1e6).toFixed(1)} MB)`;
  return [
    limitRow('Exporting all that as a file', exportMs, 5000, size),
    limitRow('Checking it on a new phone', checkMs, 5000),
    limitRow('Importing it', importMs, 10_000),
  ];
}

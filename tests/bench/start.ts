import { DIST } from '../browser/support/site';
import { medianOf, ratioRow } from './figures';
import { baselineFolder, closeApp, folderWith, install } from './lab';
import { hastyPlayer, inTurns, timeWayIn } from './way-in';

const STARTS = 15;

const ONE_LINE_SITE = {
  'index.html': `<!doctype html><button class="primary">Continue</button><script>navigator.serviceWorker.register('sw.js')</script>`,
  'sw.js': `
    oninstall = (event) => event.waitUntil(caches.open('page').then((cache) => cache.add('./')));
    onfetch = (event) => event.respondWith(caches.match('./'));`,
};

/** A start of an installed app whose server has gone. */
async function startOf(player, address, goal) {
  await closeApp(player);
  await player.site.stop();
  return async () => {
    const times = await timeWayIn(player, address, goal);
    await closeApp(player);
    return times;
  };
}

export async function installedStart(lab) {
  const starts = [];
  for (const folder of [DIST, await baselineFolder()]) {
    const player = await hastyPlayer(lab, { site: await lab.serve(folder), taps: true });
    await player.open('#/');
    await player.playPairs(5);
    await player.press('Pause');
    await player.press('Menu');
    await player.sees('Ready to play offline');
    starts.push(await startOf(player, '', 'drawnAt'));
  }
  const bare = await hastyPlayer(lab, { site: await lab.serve(folderWith(ONE_LINE_SITE)) });
  await bare.open('');
  await bare.page.evaluate('navigator.serviceWorker.ready.then(() => true)');

  const [ours, before, floor] = await inTurns(STARTS, [
    ...starts,
    await startOf(bare, '', 'shownAt'),
  ]);
  const [shown, shownBefore, shownBare] = [ours, before, floor].map(medianOf('shownAt'));
  return [
    ratioRow(
      'Installed, until Continue shows, against a one-line page',
      shown,
      shownBare,
      1.5,
      shownBefore,
    ),
    ratioRow(
      'The same, tapped on sight, until the board, against 1.1.0',
      ...[ours, before].map(medianOf('drawnAt')),
      0.8,
    ),
  ];
}

export async function dailyShortcut(lab) {
  const starts = [];
  for (const folder of [DIST, await baselineFolder()]) {
    const player = await hastyPlayer(lab, { site: await lab.serve(folder) });
    await install(player);
    const start = await startOf(player, '#/daily', 'drawnAt');
    const origin = new URL(player.site.url).origin;
    starts.push(async () => {
      // Each start is the day's first.
      await player.cdp.send('Storage.clearDataForOrigin', {
        origin,
        storageTypes: 'indexeddb,local_storage',
      });
      return start();
    });
  }
  const times = (await inTurns(STARTS, starts)).map(medianOf('drawnAt'));
  return [
    ratioRow('Installed, by the Daily’s shortcut, until the board, against 1.1.0', ...times, 1),
  ];
}

import { median, ratioRow } from './figures';
import { install, timeStart } from './lab';

const STARTS = 11;

const ONE_LINE_SITE = {
  'index.html': `<!doctype html><p>Continue<script>navigator.serviceWorker.register('sw.js')</script>`,
  'sw.js': `
    oninstall = (event) => event.waitUntil(caches.open('page').then((cache) => cache.add('./')));
    onfetch = (event) => event.respondWith(caches.match('./'));`,
};

export async function installedStart(lab) {
  const app = await lab.newPlayer();
  await install(app);
  await app.press('Start');
  await app.playPairs(5);
  const bare = await lab.newPlayer({ site: await lab.serve(ONE_LINE_SITE) });
  await bare.open('');
  await bare.page.evaluate('navigator.serviceWorker.ready.then(() => true)');

  const [ours, baseline] = [[], []];
  for (const player of [app, bare]) await player.site.stop();
  for (let start = 0; start < STARTS; start++) {
    for (const [player, times] of [
      [app, ours],
      [bare, baseline],
    ]) {
      times.push(await timeStart(player));
      await player.sees('Continue');
      await player.page.goto('about:blank');
    }
  }
  return [
    ratioRow('Installed start, against a one-line page', median(ours), median(baseline), 2.5),
  ];
}

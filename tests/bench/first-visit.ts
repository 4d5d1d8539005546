import { BUDGETS, bytesOfFirstBoard, bytesOfOfflineApp } from '../browser/support/bytes';
import { median, ratioRow } from './figures';
import { slowed } from './lab';

const VISITS = 7;
const SLOW_NETWORK = { download: 400_000 / 8, upload: 400_000 / 8, latency: 400 };

export async function firstVisit(lab) {
  const [ours, baseline] = [[], []];
  for (let visit = 0; visit < VISITS; visit++) {
    ours.push(await timeVisit(lab, await lab.serve(), 'watchPainter()'));
    baseline.push(await timeVisit(lab, await lab.serveFirstRelease(), 'watchPictures(60)'));
  }
  const measure = 'First visit to a board, against the first release';
  return [ratioRow(measure, median(ours), median(baseline), 0.9)];
}

async function timeVisit(lab, site, watch) {
  const player = await lab.newPlayer({ site, probe: `probes.drawnAt = probes.${watch}` });
  await player.page.emulateNetworkConditions(SLOW_NETWORK);
  const time = await slowed(player, async () => {
    await player.page.goto(`${site.url}#/classic`);
    return player.page.evaluate('probes.drawnAt');
  });
  await lab.close();
  return time;
}

export async function bytes(lab) {
  const row = (measure, size, budget) => ({
    measure,
    target: `${budget / 1000} kB`,
    result: `${(size / 1000).toFixed(1)} kB`,
    isMet: size <= budget,
  });
  return [
    row('Bytes for that board', await bytesOfFirstBoard(await lab.newPlayer()), BUDGETS.firstBoard),
    row('The whole offline app', await bytesOfOfflineApp(await lab.newPlayer()), BUDGETS.wholeApp),
  ];
}

import { BUDGETS, bytesOfFirstBoard, bytesOfOfflineApp } from '../browser/support/bytes';
import { median } from './figures';
import { slowed } from './lab';

const VISITS = 5;
const TARGET_MS = 3000;
const SLOW_NETWORK = { download: 400_000 / 8, upload: 400_000 / 8, latency: 400 };

export async function firstVisit(lab) {
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const player = await lab.newPlayer({ probe: 'probes.drawnAt = probes.watchPictures(60)' });
    await player.page.emulateNetworkConditions(SLOW_NETWORK);
    await slowed(player, async () => {
      await player.page.goto(`${player.site.url}#/classic`);
      times.push(await player.page.evaluate('probes.drawnAt'));
    });
    await lab.close();
  }
  const time = median(times);
  const result = `${(time / 1000).toFixed(2)} s`;
  return [{ measure: 'First visit to a board', target: '3.0 s', result, isMet: time <= TARGET_MS }];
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

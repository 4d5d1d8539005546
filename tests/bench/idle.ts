import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../browser/support/player';
import { install } from './lab';

/** Until the audio device has been put to rest. */
const SETTLING_MS = 3500;
const WATCH_MS = 3000;

/** Counts the timers, frames and animations that run once nothing is being played. */
export async function idle(lab) {
  const player = await lab.newPlayer({ probe: 'probes.watchWakeUps()' });
  const countWakeUps = async () => {
    await sleep(SETTLING_MS);
    await player.page.evaluate('probes.wakeUps = 0');
    await sleep(WATCH_MS);
    return player.page.evaluate('probes.wakeUps + eyes.animations().length');
  };
  const games = {
    classic: () => player.playPairs(1),
    memory: () => player.tapCells([1, 1], [1, 2]),
    snake: () => player.press('Up'),
  };

  await install(player);
  await player.press('More games');
  const painter = player.page.workers().find((worker) => /\/worker-/.test(worker.url()));
  let count = 0;
  for (const [game, play] of Object.entries(games)) {
    await player.press(game[0].toUpperCase() + game.slice(1));
    if (game !== 'classic') await player.press('Start');
    await play();
    await player.page.keyboard.press('Escape');
    await until(async () => (await player.look('sheetTitle')) === 'Paused');
    count += await countWakeUps();
    await player.press('Menu');
    count += await countWakeUps();
  }
  const measure = 'Timers and frames, paused or on the menu';
  return [{ measure, target: 'none', result: String(count), isMet: count === 0 }];
}

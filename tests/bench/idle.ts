import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../browser/support/player';
import { painterOf } from '../browser/support/painter';
import { install } from './lab';

/** Until the audio device has been put to rest. */
const SETTLING_MS = 3500;
const WATCH_MS = 3000;

/** Runs in the page, and in the painter's worker. */
function watchWakeUps() {
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const schedule = self[name].bind(self);
    self[name] = (action, ...rest) =>
      schedule(
        (...details) => {
          self.wakeUps++;
          action(...details);
        },
        ...rest,
      );
  }
}

/** Counts the timers, frames and animations that run once nothing is being played. */
export async function idle(lab) {
  const player = await lab.newPlayer();
  await player.page.evaluateOnNewDocument(watchWakeUps);
  const games = {
    classic: () => player.playPairs(1),
    memory: () => player.tapCells([1, 1], [1, 2]),
    snake: () => player.press('Up'),
  };

  await install(player);
  const painter = await painterOf(player);
  await painter.evaluate(watchWakeUps);
  const countWakeUps = async () => {
    await sleep(SETTLING_MS);
    await Promise.all([player.page, painter].map((each) => each.evaluate('self.wakeUps = 0')));
    await sleep(WATCH_MS);
    const onPage = await player.page.evaluate('wakeUps + eyes.animations().length');
    return onPage + (await painter.evaluate('wakeUps'));
  };
  let count = 0;
  for (const [game, play] of Object.entries(games)) {
    await player.go(`#/${game}`);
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

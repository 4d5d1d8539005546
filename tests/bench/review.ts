import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { searchedGame, slowOutside } from '../support/searcher';
import { limitRow, median, percentile } from './figures';
import { LARGE, fullShelf } from './full-storage';
import { WARM_UP_MS, install, slowed } from './lab';

const FRAME_MS = 1000 / 60;

/** By both ways in, each time in a new page of the installed app with a full shelf. */
export async function review(lab) {
  const app = await lab.newPlayer();
  await install(app);
  await app.page.evaluate(`probes.store(${JSON.stringify([fullShelf()])})`);
  const openAfresh = async (address) => {
    await app.page.goto('about:blank');
    await app.open(address);
    await sleep(WARM_UP_MS);
  };
  const timeOpening = async (button) => {
    await app.aim(button);
    await sleep(1000);
    const point = await app.aim(button);
    await app.page.evaluate('probes.timeTapUntil("pair-chart")');
    return slowed(app, async () => {
      await app.tapNow(point);
      return app.page.evaluate('probes.tapTook');
    });
  };

  const [fromResult, fromList] = [[], []];
  for (const seed of range(7)) {
    const { setup } = searchedGame(seededRandom(seed + 2), slowOutside, LARGE).run;
    await openAfresh(`#/board/still/${setup.board}`);
    await app.clearBoard();
    fromResult.push(await timeOpening('Review'));
    await openAfresh('#/review');
    fromList.push(await timeOpening('Custom board'));
  }

  const [from, to] = [await app.aim('Pair 1,'), await app.aim('Pair 72,')];
  await sleep(1000);
  const frames = await slowed(app, async () => {
    await app.touch('touchStart', { x: from.x, y: from.y });
    await app.page.evaluate('probes.watchFrames()');
    for (const step of range(4 * 72)) {
      const share = 1 - Math.abs(((step / 72) % 2) - 1);
      const move = app.touch('touchMove', { x: from.x + share * (to.x - from.x), y: from.y });
      await Promise.all([move, sleep(FRAME_MS)]);
    }
    return app.page.evaluate('probes.frames');
  });
  await app.touch('touchEnd');
  return [
    limitRow('Opening a review of 144 tiles from its result', median(fromResult), 500),
    limitRow('The same from the list', median(fromList), 500),
    limitRow('Frames while scrubbing it, median', median(frames), 17),
    limitRow('The same, 95th percentile', percentile(frames, 0.95), 34),
  ];
}

import { range } from '../../src/core/lists';
import { median, ms } from './figures';
import { install, timeUntil } from './lab';

const FIRST_LEVEL = 500;
const LEVELS = 25;
const TARGET_MS = 1000;

/** Opens endless levels as bookmarks do, each in a new page of the installed app. */
export async function endless(lab) {
  const player = await lab.newPlayer();
  await install(player);
  const times = [];
  for (const level of range(LEVELS).map((index) => FIRST_LEVEL + index)) {
    const address = `#/journey/${level}`;
    await player.page.goto('about:blank');
    await player.page.goto(player.site.url + address);
    await player.page.evaluate(timeUntil, address, '[role=gridcell]');
    times.push(await player.page.evaluate('performance.now()'));
  }
  const slowest = Math.max(...times);
  return [
    {
      measure: 'An endless level from its address, slowest of 25',
      target: ms(TARGET_MS),
      result: `${ms(slowest)} (median ${ms(median(times))}, level ${FIRST_LEVEL} ${ms(times[0])})`,
      isMet: slowest <= TARGET_MS,
    },
  ];
}

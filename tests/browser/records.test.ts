import { expect, test } from 'vitest';
import { NO_RECORDS } from '../../src/store/formats/records';
import { withResult } from '../../src/store/records';
import { CardPlayer, UNHURRIED } from './support/cards';
import { newPhone, newPlayer } from './support/phones';
import { returningPlayer } from './support/stored';

const SMALL_BOARD = '#/board/still/AABB';

const charts = async (player) =>
  (await player.look('find', 'figure [role=img]')).map(({ name }) => name.split('; '));

test('one screen shows the bests, stars and recent results of every game', async () => {
  const player = await newPlayer('#/records', { clockSpeed: 0.5 });
  await player.sees('Games 0 Journey stars 0 Streak 0 Finish a game');

  await player.go('#/journey/1');
  await player.clearBoard();
  await player.sees('Next level');
  const score = await player.score();
  const [{ name: stars }] = await player.look('find', '[aria-label$="of 3 stars"]');

  await player.go('#/snake');
  await player.press('Left');
  await player.sees('Game over');
  const apples = await player.score();

  await player.go('#/records');
  await player.sees(`Games 2 Journey stars ${parseInt(stars)} Streak 0`);
  await player.sees(`Journey 1 of 160 levels Played 1 Won 1 Best ${score} Recent scores`);
  await player.sees(`Snake 14 × 20 · Normal Played 1 Best ${apples} Recent scores`);
  expect(await charts(player)).toEqual([[String(score)], [String(apples)]]);
});

test('a chart has a scale, dates, its best, a table and a trend', async () => {
  const records = [100, 90, 110, 5, 75, 70, 80].reduce((before, seconds, day) => {
    const outcome = { category: 'memory/3x4', won: seconds > 5, timeMs: seconds * 1000 };
    return withResult(before, `game ${day}`, outcome, Date.UTC(2026, 2, day + 1, 12));
  }, NO_RECORDS);
  const player = await returningPlayer('#/records', { records }, { timeZone: 'UTC' });
  await player.sees('Recent times Best shown: 1:10 2:00 1:00 0:00 Mar 1 Mar 7');
  await player.sees('Getting faster: your last 3 wins took 25% less time than the 3 before.');
  const rows = (await player.look('find', 'figure tr')).map(({ name }) => name);
  // The game that was given up after five seconds has no time to chart.
  expect(rows).toHaveLength(7);
  expect([rows[0], rows[4], rows[5]]).toEqual([
    'Date Time Result',
    'Mar 5 1:15 Won',
    'Mar 6 1:10 Won · Best',
  ]);
  const [[plot], [best]] = [await player.look('find', '.bars'), await player.look('find', '.best')];
  expect(best.height / plot.height).toBeCloseTo(70 / 120, 1);
});

test('boards of different sizes are charted against their pars', async () => {
  const records = [30, 60, 120].reduce((before, par, index) => {
    const outcome = { category: `journey/${index + 1}`, won: true, stars: 3, score: 10 * par };
    return withResult(
      before,
      `game ${index}`,
      { ...outcome, timeMs: par * 800, parMs: par * 1000 },
      index,
    );
  }, NO_RECORDS);
  const player = await returningPlayer('#/records', { records });
  await player.sees('Time against par Best shown: 80%');
  expect(await charts(player)).toEqual([['80%', '80%', '80%']]);
});

test('a finished game counts once, however often the page is reloaded', async () => {
  const player = await newPlayer('#/memory', UNHURRIED);
  await CardPlayer.byTouch(player).win();
  // The first reload comes before the result has even been shown.
  await player.reload();
  await player.reload();
  await player.go('#/records');
  await player.sees('Memory 3 × 4 Played 1 Won 1 Fastest');
  await player.reload();
  await player.sees('Games 1 ');
  expect((await charts(player)).flat()).toHaveLength(1);
});

test('a finished game counts once when the browser is killed on its result', async () => {
  const phone = await newPhone();
  let player = await phone.start(SMALL_BOARD);
  await player.clearBoard();
  await player.sees('Start again');
  await phone.kill();

  player = await phone.start(SMALL_BOARD);
  await player.press('Start again');
  await player.seesNo('Start again');
  await player.clearBoard();
  await player.press('Menu');
  await player.press('Records');
  await player.sees('Custom board Played 2 Won 2');
  expect((await charts(player)).flat()).toHaveLength(2);
});

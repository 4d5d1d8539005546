import { expect, test } from 'vitest';
import { contrastOn } from '../../src/games/link/charms/lesson';
import { achievementOf } from '../../src/games/link/charms/state';
import { readDatabase } from '../faults/support/database';
import { PLAYERS, playRun, runWhere } from '../support/charm-players';
import { CharmsPlayer, sentRunAddress } from './support/charms';
import { MAIN_PATH, newPhone, newPlayer, expectNoBrokenImages } from './support/phones';
import { until } from './support/player';
import { addressOf, offeredText, paste } from './support/texts';

/** The runs are played in Node first, so each test also shows that the browser deals the same. */
const WON = runWhere(
  PLAYERS.planner,
  ({ isWon, steps }) => isWon && steps.some(({ move }) => move.inPlaceOf),
);
const LOST = playRun(PLAYERS.nearest, WON.seed, 1);

const stepsOf = (run, test) => run.steps.filter(({ before }) => test(before));
const isOnBoard = (number) => (state) => state.number === number && state.now.phase === 'board';
const grouped = (number) => number.toLocaleString('en');

async function begin(player) {
  await player.sees('A friend’s run');
  await player.press('Start');
  await player.sees('Board 1 of 12');
  return new CharmsPlayer(player);
}

async function playerOnFirstBoard(options) {
  const player = await newPlayer(sentRunAddress(WON.seed), options);
  return { player, charms: await begin(player) };
}

/** Makes a link in two taps, and checks that it scores what its label said. */
async function linkForItsWorth(charms, { move, before, after }) {
  const [from, to] = move.pair;
  const [was, is] = [before, after].map(({ now }) => now.play.board.score);
  await charms.tap(from);
  await expect
    .poll(async () => (await charms.cell(to)).name)
    .toMatch(new RegExp(`, worth ${is - was}$`));
  await charms.tap(to);
  if (after.now.phase === 'board') await expect.poll(() => charms.player.score()).toBe(is);
}

test(
  'the first board teaches in three steps, and a charm that is taken leads to the next',
  MAIN_PATH,
  async () => {
    const player = await newPlayer('#/');
    await player.press('Charms');
    await player.sees(
      /Board 1 of 12.*Score 0 .*Target \d+.*10 links left.*1\/3 Here the nearest pair is the worst/,
    );
    const charms = new CharmsPlayer(player);
    const seed = await until(
      async () => (await readDatabase(player))['game:charms'].run.setup.seed,
    );
    const { steps } = playRun(PLAYERS.planner, seed, 1);
    const { start, deal } = steps[0].after.now.play;
    const { place, near, far } = contrastOn(start);
    const [nearTwin, farTwin] = [near, far].map(({ pair }) => pair.find((at) => at !== place));

    await charms.tap(place);
    await player.sees(`2/3 The twin beside it is worth 1, and the far one ${3 * far.steps}.`);
    expect((await charms.cell(nearTwin)).name).toMatch(/, worth 1$/);
    await charms.tap(farTwin);
    await player.sees(new RegExp(`Score ${3 * far.steps} .*9 links left.*3/3 A link scores`));
    await player.press('Undo');
    await player.sees('10 links left');
    expect(await player.look('buttons')).toContain('Undo 1 in stock 1');

    for (const pair of deal.line) await charms.tap(...pair);
    const offers = await charms.offers();
    expect(offers).toEqual(Array(3).fill(expect.stringMatching(/^Take /)));
    await player.sees(/Board 1 cleared.*Choose a charm.*Board 3 · /);
    await expectNoBrokenImages(player);
    await player.press('Take');
    await player.sees(/Board 2 of 12.*Score 0 .*Target/);
    await player.cells();
    expect(await player.text()).not.toMatch(/\d\/3|\d:\d\d/);
  },
);

test('a run is won by touch, every link scores its worth, and the win is kept', async () => {
  const { player, charms } = await playerOnFirstBoard();
  for (const step of WON.steps) {
    if (step.move.type === 'link') await linkForItsWorth(charms, step);
    else await charms.make(step.move, step.before);
  }
  const { score } = achievementOf(WON.state);
  await player.sees(
    new RegExp(
      `Run cleared.*You beat your friend’s 500.*Rank 2 is open.*Run total ${grouped(score)}`,
    ),
  );
  await player.press('Start rank 2');
  await player.sees(/Board 1 of 12.*Rank 2/);
  await player.cells();
  expect(await player.text()).not.toContain('1/3');

  await player.go('#/records');
  await player.sees(new RegExp(`Charms Rank 1 Played 1 Won 1 Best ${grouped(score)}.*12/12`));
  expect(await player.text()).not.toContain('Fastest');
  const hand = await player.page.evaluate('eyes.all("td img").map((img) => img.alt)');
  expect(hand).toHaveLength(5);
  await player.go('#/album');
  await player.sees('Charms 5/42');
  const buttons = await player.look('buttons');
  expect(buttons.filter((name) => name.endsWith('Won rank 1')).sort()).toEqual(
    hand.map((name) => `${name} Won rank 1`).sort(),
  );
  expect(buttons).toContainEqual(expect.stringMatching(/^Charmed Earned/));
  await player.go('#/setup/charms');
  await player.sees('A ninth picture.');
  expect(
    await player.page.evaluate('eyes.all("[type=radio]").map((rank) => !rank.disabled)'),
  ).toEqual([true, true, false, false, false, false]);
});

test('the nearest pairs lose, and the result says how near it was and plays a winning line', async () => {
  const { player, charms } = await playerOnFirstBoard({ clockSpeed: 10 });
  await charms.play(LOST.steps.slice(0, -1));
  const { board, deal } = LOST.state.now.play;
  await player.sees('1 link left');
  await charms.play(LOST.steps.slice(-1));
  await player.sees(
    new RegExp(
      `Game over ${deal.target - board.score} points short.*${board.score}/${deal.target}`,
    ),
  );

  await player.press('Watch a winning line');
  await player.sees('That is one way to reach the target.');
  expect(await player.score()).toBeGreaterThanOrEqual(deal.target);
  await player.page.goBack();
  await player.sees('Game over');
  await player.reload();
  await player.press('Start again');
  await player.sees(new RegExp(`Score 0 .*Target ${deal.target}.*10 links left`));
});

test('a kill changes no board, offer or count of tools', async () => {
  const phone = await newPhone();
  let player = await phone.start(sentRunAddress(WON.seed));
  let charms = await begin(player);
  const killAfter = async (moves) => {
    await until(async () => (await readDatabase(player))['game:charms'].run.moves.length === moves);
    await phone.kill();
    player = await phone.start('#/charms');
    charms = new CharmsPlayer(player);
    await player.sees('Paused');
    expect(await player.look('find', '[role=gridcell]')).toEqual([]);
    await player.press('Resume');
    await player.seesNo('Paused');
  };
  const onBoard = async () => [
    await player.labels(),
    await player.score(),
    await player.look('buttons'),
  ];

  const links = stepsOf(WON, isOnBoard(1));
  await charms.play(links.slice(0, 2));
  await player.press('Shuffle');
  await player.sees('Shuffled');
  await player.press('Undo');
  await player.sees('9 links left');
  const before = await onBoard();
  expect(before[2]).toEqual(['Pause', 'Undo 1 in stock 1', 'Shuffle 0 in stock 0']);
  await killAfter(5);
  expect(await onBoard()).toEqual(before);

  await charms.play(links.slice(1));
  const first = await charms.offers();
  await player.press('New offers');
  await expect.poll(() => charms.offers()).not.toEqual(first);
  const offered = await player.look('buttons');
  await killAfter(5 + links.length);
  await charms.offers();
  expect(await player.look('buttons')).toEqual(offered);
  await player.press('Take');
  await player.sees('Board 2 of 12');
  const second = await onBoard();
  await killAfter(7 + links.length);
  expect(await onBoard()).toEqual(second);
});

test('a held charm says what it does and has earned, and reduced motion keeps every number', async () => {
  const { player, charms } = await playerOnFirstBoard({
    media: { 'prefers-reduced-motion': 'reduce' },
  });
  const index = WON.steps.findIndex(
    ({ after }) => after.now.phase === 'board' && after.hand[0]?.earned > 0,
  );
  await charms.play(WON.steps.slice(0, index + 1));
  const { before, after } = WON.steps[index];
  const worth = after.now.play.board.score - before.now.play.board.score;
  const [, points, multiplier] = await player.sees(new RegExp(`(\\d+) × (\\d+) = ${worth}\\b`));
  expect(points * multiplier).toBe(worth);
  expect(await player.look('find', '.fired')).not.toEqual([]);

  await charms.pressOne('[role=group] button', 0);
  await player.sees(`Earned this run ${after.hand[0].earned}`);
  await player.press('Done');
  await player.seesNo('Earned this run');
});

test('a run is sent as a link, which asks before it replaces another, and a paste finds it', async () => {
  const { player, charms } = await playerOnFirstBoard();
  const dealt = await player.labels();
  await charms.play(stepsOf(WON, isOnBoard(1)).slice(0, 1));
  await player.sees('9 links left');
  const score = await player.score();
  await player.press('Pause');
  await player.press('Challenge');
  const link = await offeredText(player);

  const friend = await newPlayer('#/charms');
  const own = new CharmsPlayer(friend);
  const pair = await until(
    async () => (await readDatabase(friend))['game:charms'].run.moves[0].move.line[0],
  );
  await own.tap(...pair);
  await friend.sees('9 links left');
  await friend.go('#/paste');
  await paste(friend, 'Paste a challenge link', `Look: ${link.toUpperCase()}!`);
  await friend.sees(`A friend’s run Score ${score}`);
  await friend.press('Start');
  await friend.sees('Discard your unfinished game? Unfinished: board 1.');
  await friend.press('Start the new game');
  expect(await friend.labels()).toEqual(dealt);

  await friend.go(addressOf(link).slice(0, -3));
  await friend.sees('This link is cut short.');
});

test('the weekly run is the same for everyone all week, and another from Monday', async () => {
  const boardOn = async (date, timeZone) => {
    const player = await newPlayer('#/setup/charms', { date, timeZone });
    await player.press('Start the weekly run');
    await player.sees(/Board 1 of 12.*Weekly run/);
    return player.labels();
  };
  const monday = await boardOn('2027-01-04T00:30+08:00', 'Asia/Shanghai');
  expect(await boardOn('2027-01-10T23:30-05:00', 'America/New_York')).toEqual(monday);
  expect(await boardOn('2027-01-11T00:30+08:00', 'Asia/Shanghai')).not.toEqual(monday);
});

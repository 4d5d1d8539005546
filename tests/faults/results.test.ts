import { describe, expect, test } from 'vitest';
import { begin } from '../../src/core/run';
import { writeChallenge } from '../../src/games/link/challenge/write-challenge';
import { encodeGame } from '../../src/store/formats/saved-game';
import { FIRST_SETTINGS } from '../../src/store/formats/settings';
import { newPlayer, newTab } from '../browser/support/phones';
import { until } from '../browser/support/player';
import { returningPlayer } from '../browser/support/stored';
import { addressOf, offeredText } from '../browser/support/texts';
import { literalBoard, mahjong, sampleSetup } from '../support/play';

const MONDAY = { timeZone: 'UTC', date: '2026-03-02T12:00Z' };
const sheetText = (player) =>
  until(() => player.page.evaluate('eyes.find("dialog[open]").at(-1)?.name'));

describe('a result outlasts a reload until it is left', () => {
  test.for([
    'classic',
    'journey/2',
    'arcade',
    'mahjong',
    'daily',
    'puzzle',
    'free',
    'race',
    'duel',
    'memory',
    'snake',
  ])('in %s', async (game) => {
    const player = await newPlayer(`#/${game}`);
    if (['free', 'race', 'duel'].includes(game)) await player.press('Start');
    await player.giveUp();
    const result = await sheetText(player);
    await player.reload();
    expect(await sheetText(player)).toBe(result);

    await player.press('Menu');
    await player.sees('Take your time');
    await player.go(`#/${game}`);
    await until(async () =>
      (await player.look('buttons')).some((name) => /^(Pause|Start)$/.test(name)),
    );
    expect(await player.text()).not.toContain('Game over');
  });

  test('in a challenge, which the menu shows while it is unfinished; and Back leaves it', async () => {
    const player = await newPlayer('#/board/still/AABBCC');
    await player.clearBoard();
    await player.press('Challenge');
    const link = addressOf(await offeredText(player));
    await player.go(link);
    await player.press('Start the race');
    await player.playPairs(1);
    await player.go('#/memory');
    await player.sees('Turn two cards');
    await player.tapCells([1, 1]);
    await player.go('#/');
    await player.sees('Continue Memory');
    await player.press('Challenge 2 pairs left');
    await player.press('Resume');
    await player.clearBoard();
    await player.sees('Challenge back');

    await player.open(link);
    await player.sees('Challenge back');
    await player.reload();
    await player.press('Challenge back');
    expect(await offeredText(player)).toContain('#/challenge/');
    await player.press('Done');
    await player.sees('Challenge back');
    await player.page.evaluate('history.back()');
    await player.sees('Take your time');
    await player.go('#/challenge');
    await player.sees('Paste a challenge link');
  });
});

test('watching the solver costs a level its star until the next day', async () => {
  const player = await newPlayer('#/journey/1', MONDAY);
  await player.press('Pause');
  await player.press('Watch it solve');
  await player.sees('This is a copy');
  await player.press('Stop watching');
  await player.press('Restart');
  await player.sees('Restart?');
  await player.press('Restart');
  await player.seesNo('Restart?');
  await player.clearBoard();
  await player.sees('With help. One more star for a clear without help, on another day.');

  await player.page.evaluate('setDate("2026-03-03T12:00Z")');
  await player.press('Again');
  await player.seesNo('cleared');
  await player.clearBoard();
  await player.sees('All by yourself. Perfect');
});

test('a challenge that the ghost won is played and not won, in Records', async () => {
  const sent = writeChallenge(literalBoard('AABB').clear(1).position, 'Ada');
  const player = await newPlayer(`#/challenge/${sent}`);
  await player.press('Start the race');
  await player.clearBoard();
  await player.sees('Ada was faster');
  await player.go('#/records');
  await player.sees('Challenge Played 1 Best');
});

test('a race that is given up with no pair is last, and has no time to chart', async () => {
  const player = await newPlayer('#/race');
  await player.press('Start');
  await player.sees(/4th \d+ tiles left/);
  await player.giveUp();
  expect(await player.text()).toMatch(/4th \d+ tiles left.*4th place 4 You Gave up/);
  await player.go('#/records');
  await player.sees('Wood league Played 1 League');
});

test('Classic’s last life costs the level’s points, and Shuffle shows what it would take', async () => {
  const player = await newPlayer('#/classic');
  await player.cells();
  expect(await player.look('buttons')).toContain('Shuffle Counts as help');
  for (const warning of ['costs a life', 'costs a life', 'This level’s 8 points do not count.']) {
    await player.playPairs(1);
    await player.aim('Shuffle costs 8 points');
    await player.press('Pause');
    await player.press('Restart');
    await player.sees(warning);
    await player.press('Restart');
    await player.sees('Score 0 ');
    await player.seesNo('Restart?');
  }
  await player.sees('Level 1 Score 0 Coins');
  await player.go('#/records');
  await player.sees('Played 1 Best 0');
});

test.for([
  ['DDHH', 'mahjong', 'All flowers match, and all seasons.'],
  ['DDAA', 'mahjong', 'All flowers match.'],
  ['AAHH', 'mahjong', 'All seasons match.'],
  ['AABB', 'mahjong', undefined],
  ['DDHH', 'letters', undefined],
])('over %s as %s, Mahjong says %s', async ([board, pictures, words]) => {
  const position = begin(mahjong.game, {
    ...(await sampleSetup(mahjong)),
    board,
    proof: undefined,
  });
  const stored = {
    'game:mahjong': encodeGame(mahjong, { id: 'saved', stamp: 'test.1', position }),
    settings: { ...FIRST_SETTINGS, pictures },
  };
  const player = await returningPlayer('#/mahjong', stored);
  await player.press('Resume');
  await player.cells();
  expect(/All \w+ match.*?\./.exec(await player.text())?.[0]).toBe(words);
});

test('a cleared day can be seen and sent again, also after another day was begun', async () => {
  const player = await newPlayer('#/daily', MONDAY);
  await player.press('Shuffle');
  await player.clearBoard();
  const [, figures] = await player.sees(/With help\..* (Time \S+ Score \S+)/);
  await player.press('Calendar');
  await player.press('See today’s result');
  await player.press('Challenge');
  expect(await offeredText(player)).toContain('#/challenge/');

  await player.open('#/daily');
  await player.sees(`${figures} Streak 1`);
  await player.press('Calendar');
  await player.press('March 1');
  await player.cells();
  await player.open('#/daily');
  await player.sees(`Board cleared. With help. ${figures}`);
  await player.press('Share');
  expect(await offeredText(player)).toContain('With help.');
});

test('a past day stays through Help and a reload, and the calendar marks it', async () => {
  const player = await newPlayer('#/calendar', MONDAY);
  await player.press('March 1');
  await player.press('Pause');
  await player.press('Help');
  await player.sees('How to link');
  await player.press('Back');
  await player.sees(/Daily · Mar 1 .*Paused/);
  await player.press('Resume');
  await player.playPairs(1, 'inward');
  await player.reload();
  await player.sees(/Daily · Mar 1 .*Paused/);
  await player.press('Calendar');
  await player.press('March 1, unfinished');
  await player.clearBoard('inward');
  await player.press('Start today’s board');
  await player.sees('Daily · Mar 2');
});

describe('after the date has changed behind it', () => {
  async function returnOn(player, moment) {
    const other = await newTab(player);
    await player.page.evaluate(`setDate("${moment}")`);
    await other.page.close();
    await player.page.bringToFront();
  }

  test('the calendar, Records and the menu show the right streak', async () => {
    const player = await newPlayer('#/daily', MONDAY);
    await player.clearBoard();
    await player.press('Calendar');
    await player.sees('1-day streak');
    await returnOn(player, '2026-04-01T12:00Z');
    await player.sees(/Start a new streak.*April 2026/);
    await player.go('#/records');
    await player.sees('Streak 0');
    await returnOn(player, '2026-02-01T12:00Z');
    await player.sees('Streak 1');
    await player.go('#/');
    await player.sees('1-day streak');
    await returnOn(player, '2026-03-09T12:00Z');
    await player.sees('Today’s board');
  });

  test('a board that was only looked at gives way, and a played one is offered', async () => {
    const player = await newPlayer('#/daily', MONDAY);
    await player.press('Pause');
    await player.press('Give up');
    await player.sees('Give up?');
    await returnOn(player, '2026-03-03T07:00Z');
    await player.sees(/Daily · Mar 3 .*Paused/);
    await player.press('Resume');
    await player.playPairs(1, 'split-x');
    await returnOn(player, '2026-03-04T07:00Z');
    await player.sees('Finish Mar 3 first?');
    await player.press('Continue');
    await player.press('Pause');
    await player.press('Give up');
    await player.sees(/Give up\?.*keeps that day in your streak/);
    await player.press('Give up');
    await player.press('Start today’s board');
    await player.sees('Daily · Mar 4');
  });
});

test('a choice in Free play beats an earlier one in Settings, and its preview lies as the board will', async () => {
  const player = await newPlayer('#/settings', { size: [844, 390] });
  await player.press('Letters');
  await player.go('#/setup/free');
  await player.sees('Settings keeps one set in every game');
  for (const fold of ['Pictures', 'Movement']) await player.press(fold);
  await player.press('Fruit');
  await player.press('Slide right');
  const previewColumns = 'eyes.all("link-board")[0]?.zoom.view.columns';
  await expect.poll(() => player.page.evaluate(previewColumns)).toBe(10);
  await player.press('Start');
  expect((await player.cells()).at(-1)).toMatchObject({ row: 6, column: 10 });
  await player.sees('Slide right');
  expect((await player.labels()).join()).not.toContain('Letter');

  await player.go('#/');
  await player.press('Puzzle');
  await player.press('Hard');
  await player.press('Start');
  await player.sees('Puzzle · Hard');
  expect((await player.labels()).join()).toContain('Letter');
});

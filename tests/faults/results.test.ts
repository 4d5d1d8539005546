import { describe, expect, test } from 'vitest';
import { newPlayer, newTab } from '../browser/support/phones';
import { until } from '../browser/support/player';
import { addressOf, offeredText } from '../browser/support/texts';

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
    await player.sees('More games');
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
    await player.press('More games');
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
    await player.sees('More games');
    await player.go('#/challenge');
    await player.sees('Paste a challenge link');
  });
});

test('watching the solver costs a level its star until the next day', async () => {
  const player = await newPlayer('#/journey/1', MONDAY);
  await player.press('Pause');
  await player.press('Watch it solve');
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

test('being shown the losing pair is help, though Undo is not', async () => {
  const player = await newPlayer('#/board/still/ABA-BAA');
  await player.tapCells([1, 3], [2, 3]);
  await player.sees('lost the board. Knowing this counts as help.');
  await player.press('Undo');
  await player.seesNo('No moves left');
  await player.clearBoard();
  await player.sees('Board cleared With help');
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
    await player.sees(/No streak yet.*April 2026/);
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
  await player.press('Fruit');
  await player.press('Slide right');
  const previewColumns = 'eyes.all("cell-grid")[0]?.zoom.view.columns';
  await expect.poll(() => player.page.evaluate(previewColumns)).toBe(10);
  await player.press('Start');
  expect((await player.cells()).at(-1)).toMatchObject({ row: 6, column: 10 });
  await player.sees('Slide right');
  expect((await player.labels()).join()).not.toContain('Letter');

  await player.go('#/');
  await player.press('More games');
  await player.press('Puzzle');
  await player.press('Hard');
  await player.press('Start');
  await player.sees('Puzzle · Hard');
  expect((await player.labels()).join()).toContain('Letter');
});

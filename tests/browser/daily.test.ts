import { expect, test } from 'vitest';
import { NO_RECORDS } from '../../src/store/formats/records';
import { dailyChallenge } from '../support/play';
import { MAIN_PATH, newPlayer, newTab } from './support/phones';
import { returningPlayer } from './support/stored';
import { showsBacks } from './support/pixels';
import { offeredText } from './support/texts';

/** The same phone, opened again on another day of March 2026, which begins on a Sunday. */
async function onMarch(day, player, address) {
  const later = await newTab(player, address, { timeZone: 'UTC', date: `2026-03-0${day}T12:00Z` });
  await player.page.close();
  return later;
}

test('one local date has one board, at both ends of the world', async () => {
  const open = async (timeZone, date) => {
    const player = await newPlayer('#/daily', { timeZone, date });
    const [heading] = await player.sees(/Daily · \w+ \d+/);
    return { heading, labels: await player.labels() };
  };
  const east = await open('Pacific/Kiritimati', '2026-03-02T00:30+14:00');
  const west = await open('Pacific/Pago_Pago', '2026-03-02T23:30-11:00');
  const eastAtThatMoment = await open('Pacific/Kiritimati', '2026-03-02T23:30-11:00');
  expect(east.heading).toBe('Daily · Mar 2');
  expect(east.labels.at(-1)).toContain('row 10, column 6');
  expect(west).toEqual(east);
  expect(eastAtThatMoment.heading).toBe('Daily · Mar 4');
  expect(eastAtThatMoment.labels).not.toEqual(east.labels);
});

test(
  'days in a row make a streak, which a board played late does not mend',
  MAIN_PATH,
  async () => {
    let player = await newPlayer('#/daily', { timeZone: 'UTC', date: '2026-03-02T23:50Z' });
    await player.playPairs(1);

    // Begun before midnight, so it is still Monday's.
    player = await onMarch(3, player, '#/daily');
    await player.sees('Finish Mar 2 first? Unfinished: 29 pairs left. Only finishing it keeps');
    await player.press('Continue');
    await player.clearBoard();
    await player.sees(/Today’s board is waiting.* Streak 1/);
    await player.press('Calendar');
    // The result that is being left has a button of the same name.
    await player.sees('March 2026');
    await player.press('Start today’s board');
    await player.sees('Daily · Mar 3');
    await player.clearBoard('split-x');
    const [, figures] = await player.sees(/A new board comes tomorrow\. (.*) Streak 2/);

    // Neither a second look at a cleared board nor a glance days ago holds up today's.
    await player.reload();
    player = await onMarch(4, player, '#/daily');
    await player.sees('Daily · Mar 4');
    player = await onMarch(6, player, '#/daily');
    await player.sees('Daily · Mar 6');

    await player.go('#/calendar');
    await player.sees('Start a new streak');
    await player.press('March 4');
    await player.clearBoard('left');
    await player.sees(/Past days do not count for the streak.* Streak 0/);
    await player.press('Calendar');
    await player.sees('March 2026');
    expect((await player.look('buttons')).filter((name) => name.startsWith('March'))).toEqual([
      'March 1',
      'March 2, done on the day',
      'March 3, done on the day',
      'March 4, done later',
      'March 5',
      'March 6',
    ]);
    const gold = (await player.accessibleNodes()).filter(
      (node) => node.description === 'Gold medal',
    );
    expect(gold.map((node) => node.name)).toEqual([
      'March 2, done on the day',
      'March 3, done on the day',
      'March 4, done later',
    ]);
    await player.press('March 3');
    await player.sees(`Daily · Mar 3 Board cleared. All by yourself. ${figures}`);
    await player.press('Share');
    expect(await offeredText(player)).toContain('Daily 2026-03-03');
    await player.press('Done');
    await player.sees('Start again');
    await player.press('Done');
    await player.press('Next month');
    await player.press('Previous month');
    await player.sees('February 2026');
    expect(await player.look('buttons')).toContain('February 28');
  },
);

test('Share gives the result and nothing of the board', async () => {
  const prepare = () => (navigator.share = async (data) => (window.shared = data));
  const player = await newPlayer('#/daily', {
    timeZone: 'UTC',
    date: '2026-03-02T12:00Z',
    prepare,
  });
  await player.clearBoard();
  const [, time, score] = await player.sees(/Time (\S+) Score (\S+) Streak 1/);
  await player.press('Share');
  const text = await offeredText(player);
  expect(text.split('\n')).toEqual([
    'Lianliankan Daily 2026-03-02',
    '🥇 Gold medal',
    `⏱ ${time}  ⭐ ${score}  🔥 1  No help.`,
    `${player.site.url}#/daily`,
  ]);

  await player.press('Share');
  await expect
    .poll(() => player.page.evaluate('window.shared'))
    .toEqual({ text: text.replace(/\n.*$/, ''), url: `${player.site.url}#/daily` });
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  await player.page.browserContext().overridePermissions(player.site.url, permissions);
  await player.press('Copy');
  await player.sees('Copied.');
  expect(await player.page.evaluate('navigator.clipboard.readText()')).toBe(text);

  await player.press('Done');
  await player.press('Menu');
  await player.press('Daily Done today: Gold medal 1-day streak');
  await player.sees('March 2026');
});

test('an open menu follows midnight, and today’s card offers today’s board', async () => {
  const player = await newPlayer('#/daily', { timeZone: 'UTC', date: '2026-03-02T12:00Z' });
  await player.clearBoard();
  await player.press('Calendar');
  await player.press('March 1');
  await player.playPairs(1, 'inward');
  await player.page.evaluate('setDate("2026-03-02T23:59:58Z")');
  await player.go('#/');
  const cardLeadsTo = () => player.page.evaluate('eyes.all("a[href*=daily]").length');
  await expect.poll(cardLeadsTo).toBe(1);

  await player.press('Daily');
  await player.sees('Finish Mar 1 first?');
  await player.press('Start today’s board');
  await player.sees('Daily · Mar 3');
});

test('from March 2027 a day has a character, and its medal shows in the calendar and when shared', async () => {
  const player = await newPlayer('#/', { timeZone: 'UTC', date: '2027-03-04T12:00Z' });
  await player.press('Daily Thursday: fuses');
  expect((await player.labels()).join()).toContain(', fuse ');
  await player.clearBoard();
  await player.sees('Gold medal!');
  await player.press('Share');
  expect(await offeredText(player)).toContain('🥇 Gold medal');
  await player.open('#/calendar');
  await player.sees('Longest streak: 1');
  expect(await player.accessibleNodes()).toContainEqual(
    expect.objectContaining({ name: 'March 4, done on the day', description: 'Gold medal' }),
  );
  await player.page.evaluate(() => {
    const { showModal } = HTMLDialogElement.prototype;
    HTMLDialogElement.prototype.showModal = function () {
      showModal.call(this);
      const rendered = Promise.all(eyes.all('*').map((element) => element.updateComplete));
      globalThis.firstButtons = rendered.then(eyes.buttons);
    };
  });
  await player.press('March 4, done on the day');
  await player.aim('Challenge');
  // A button that came later would move the others under the thumb.
  expect(await player.page.evaluate('firstButtons')).toEqual(await player.look('buttons'));
  await player.press('Start again');
  await player.clearBoard();
  await player.sees('The first clear decided this day’s medal.');
});

test('a second clear in the very same time does not pass for the first', async () => {
  const prepare = () => (performance.now = () => 0);
  const player = await newPlayer('#/daily', {
    timeZone: 'UTC',
    date: '2027-03-04T12:00Z',
    prepare,
  });
  await player.clearBoard();
  await player.sees('Gold medal! This day’s medal is final.');
  await player.open('#/calendar/2027-03-04');
  await player.aim('Challenge');
  await player.press('Start again');
  await player.clearBoard();
  await player.sees('The first clear decided this day’s medal.');
  await player.open('#/calendar/2027-03-04');
  await player.aim('Start again');
  expect(await player.look('buttons')).not.toContain('Challenge');
});

test('a friend’s link to today’s board says so, runs on the day’s clock, and is the Daily', async () => {
  const player = await newPlayer('#/daily', {
    timeZone: 'UTC',
    date: '2026-03-02T12:00Z',
    clockSpeed: 10,
  });
  await player.playPairs(1);
  await player.sees(/Par 1:25 0:[1-5]\d/);
  await player.press('Pause');
  await player.press('Restart');
  await player.sees('The clock runs on through every attempt');
  await player.press('Restart');
  await player.sees(/Score 0 .*Par 1:25 (0:[1-5]|1:)/);

  await player.go(await dailyChallenge('2026-03-02', 'Ada', 100));
  await player.sees('This is today’s Daily. It counts as yours: help makes the medal bronze');
  await player.press('Start the race');
  await player.sees(/Daily · Mar 2.*Pairs 0 \/ 30 (0:[1-5]|[1-9]:)/);
  await player.press('Hint');
  await player.seesHint();
  await player.clearBoard();
  await player.sees(/Ada was faster. Bronze medal.* This day’s medal is final.* Streak 1/);

  await player.press('Menu');
  await player.sees('Daily Done today: Bronze medal 1-day streak');
  await player.go('#/daily');
  await player.sees('Board cleared. With help.');
});

test('a link to a board of weeks ago names its day, and giving up hides the faces', async () => {
  const address = await dailyChallenge('2027-03-09', 'Ada');
  const player = await newPlayer(address, { timeZone: 'UTC', date: '2027-04-02T12:00Z' });
  await player.sees(/This is the Daily of Mar 9\. .* Past days do not count for the streak/);
  await player.press('Start the race');
  const cells = await player.cells();
  await player.giveUp();
  await showsBacks(player, cells.slice(0, 6));
});

test('after midnight, a new link says that yesterday’s would keep the streak', async () => {
  const player = await newPlayer(await dailyChallenge('2026-03-02', 'Ada'), {
    timeZone: 'UTC',
    date: '2026-03-02T12:00Z',
  });
  await player.press('Start the race');
  await player.playPairs(1);
  await player.press('Pause');
  const later = await onMarch(3, player, await dailyChallenge('2026-03-03', 'Ada'));
  await later.press('Start the race');
  await later.sees(/Unfinished: Mar 2 .* Only finishing it keeps that day in your streak/);
});

test('a missed day is forgiven, and the calendar, the result and Help say so', async () => {
  const records = {
    ...NO_RECORDS,
    months: { '2026-02': { cleared: 0b11 << 26, onTime: 0b11 << 26 } },
  };
  const player = await returningPlayer(
    '#/calendar',
    { records },
    { timeZone: 'UTC', date: '2026-03-02T12:00Z' },
  );
  const news = 'You missed Mar 1, but a streak forgives one day a week.';
  await player.sees(new RegExp(`2-day streak .* ${news}`));
  await player.aim('March 1, forgiven');
  await player.press('Start today’s board');
  await player.clearBoard();
  await player.sees(new RegExp(`${news} .* Streak 3`));
  await player.go('#/help');
  await player.press('Daily');
  await player.sees('A streak forgives one missed day a week.');
});

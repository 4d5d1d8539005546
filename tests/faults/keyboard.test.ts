import { expect, test } from 'vitest';
import { linkablePairs, readLabel } from '../browser/support/labels';
import { newPlayer } from '../browser/support/phones';
import { until } from '../browser/support/player';
import { addressOf, newServer, visitor } from '../browser/support/rooms';
import { returningPlayer } from '../browser/support/stored';
import { forTest } from '../support/for-test';
import { MODES } from '../support/play';
import { RoomBot } from '../support/room-bot';
import { samplesOf } from '../support/samples';
import { keptGames } from './support/review-tour';
import { SCREENS } from './support/screens';

const MOST_TABS = 60;

/** Tabs on until the focus is on a control whose name begins so. */
async function tabTo(player, name) {
  await until(
    async () => (await player.look('buttons')).some((each) => each.startsWith(name)),
    async () => `"${name}" in "${await player.text()}"`,
  );
  const { keyboard } = player.page;
  const passed = [];
  // Back comes before all else on its screen.
  if (name === 'Back') await keyboard.down('Shift');
  while (!(await player.look('focused'))?.startsWith(name)) {
    if (passed.length === MOST_TABS) throw new Error(`Tab never reaches "${name}": ${passed}`);
    await keyboard.press('Tab');
    passed.push(await player.look('focused'));
  }
  if (name === 'Back') await keyboard.up('Shift');
}

async function follow(player, names) {
  for (const name of names) {
    await tabTo(player, name);
    const shown = async () => String([await player.look('buttons'), await player.text()]);
    const before = await shown();
    await player.page.keyboard.press('Enter');
    await expect.poll(shown, { message: name }).not.toBe(before);
  }
}

/** The board must have the focus already. */
async function pick(player, { row, column }) {
  const { keyboard } = player.page;
  const at = await until(
    async () => readLabel(await player.look('focused')),
    async () => `a cell to have the focus, not "${await player.look('focused')}"`,
  );
  const walk = async (steps, forth, back) => {
    for (let step = 0; step < Math.abs(steps); step++)
      await keyboard.press(steps > 0 ? forth : back);
  };
  await walk(row - at.row, 'ArrowDown', 'ArrowUp');
  await walk(column - at.column, 'ArrowRight', 'ArrowLeft');
  await keyboard.press('Enter');
}

const countOf = (cells, wanted) => cells.filter(({ holds }) => holds === wanted).length;

async function linkPair(player, boards = 1) {
  const cells = await player.cells();
  const pair = linkablePairs(cells.slice(0, cells.length / boards)).find(
    ([{ holds }]) => holds !== 'Face down',
  );
  for (const cell of pair) await pick(player, cell);
  await expect
    .poll(async () => countOf(await player.cells(), 'Empty'))
    .toBe(countOf(cells, 'Empty') + 2);
}

async function turnCard(player) {
  await pick(player, { row: 2, column: 2 });
  await expect.poll(() => player.look('focused')).toMatch(/^(?!Face down).+, row 2, column 2$/);
}

async function steer(player) {
  await player.sees('to begin');
  await player.page.keyboard.press('ArrowUp');
  await player.seesNo('to begin');
}

/** The controls from the menu to each mode's board, and a move there. */
const WAYS = {
  journey: [['Journey', 'Level 1,']],
  classic: [['Classic']],
  arcade: [['Arcade', 'Start']],
  mahjong: [['Mahjong', 'Start']],
  race: [['Race', 'Start']],
  daily: [['Daily']],
  charms: [['Charms']],
  puzzle: [['Puzzle', 'Puzzle 1']],
  relax: [['Relax']],
  free: [['Free play', 'Start']],
  duel: [['Duel', 'Start'], (player) => linkPair(player, 2)],
  memory: [['Memory', 'Start'], turnCard],
  snake: [['Snake', 'Start'], steer],
};

/** A Monday, whose daily board has no marks. */
const MONDAY = { timeZone: 'UTC', date: '2026-03-02T12:00Z' };

async function playAndLeave(player, move = linkPair) {
  await move(player);
  await player.page.keyboard.press('Escape');
  await player.sees('Paused');
  await follow(player, ['Menu']);
  await player.sees('Take your time');
}

// A custom board has only an address, and is won by keyboard in `browser/accessibility`.
// A made board has to be drawn first, as in `browser/made`.
const OFF_THE_MENU = ['board', 'challenge', 'made', 'practice'];

test.for(MODES.map(({ id }) => id).filter((id) => !OFF_THE_MENU.includes(id)))(
  '%s is reached from the menu, played and left by keyboard alone',
  async (id) => {
    const [names, move] = WAYS[id];
    const player = await newPlayer('#/', MONDAY);
    await follow(player, names);
    await playAndLeave(player, move);
  },
);

test('a game is reviewed and practised by keyboard alone', async () => {
  const player = await returningPlayer('#/', { tapes: keptGames() });
  await follow(player, ['Records', 'Review', 'Journey', 'Next pair', 'Practise these', 'Start']);
  await playAndLeave(player, async () => {
    for (const cell of linkablePairs(await player.cells())[0]) await pick(player, cell);
    await player.sees('Found in');
  });
});

test('a challenge is pasted, played and left by keyboard alone', async () => {
  const player = await newPlayer('#/');
  await follow(player, ['Room', 'Paste a challenge']);
  await until(async () => {
    if (await player.page.evaluate('eyes.all("textarea:focus").length')) return true;
    await player.page.keyboard.press('Tab');
  });
  await player.page.keyboard.sendCharacter(samplesOf(2).challengeLink);
  await follow(player, ['Start the race']);
  await playAndLeave(player);
});

test('a room is made, played in and left by keyboard alone', async () => {
  const server = await newServer();
  const player = await visitor(server, '#/');
  await follow(player, ['Room', 'Create a room']);
  await player.sees('1 of 6 seats');
  await forTest(RoomBot.join(server, addressOf(player).slice(-6)));
  await player.sees('2 of 6 seats');
  for (const game of ['Race', 'Team']) {
    await chooseByArrows(player, 'Game', game);
    await follow(player, ['Start']);
    await linkPair(player);
    await player.page.keyboard.press('Escape');
    await follow(player, ['End the round']);
    await player.sees('End the round?');
    await follow(player, ['End the round']);
    await player.aim('Rematch');
    await follow(player, ['Lobby']);
  }
  await follow(player, ['Leave the room']);
  await player.sees('Leave the room?');
  await follow(player, ['Leave the room']);
  await player.sees('Take your time');
});

test('the Album, a postcard and Records are opened and left by keyboard alone', async () => {
  const player = await newPlayer('#/');
  await follow(player, ['Album', 'Spring Meadow']);
  await expect.poll(() => player.look('sheetTitle')).toContain(SCREENS.album);
  await player.page.keyboard.press('Escape');
  await expect.poll(() => player.look('focused')).toContain(SCREENS.album);
  await follow(player, ['Back', 'Records']);
  await player.seesNo('Take your time');
  await follow(player, ['Back']);
  await player.sees('Take your time');
});

test('a past day is chosen in the calendar by keyboard alone', async () => {
  const player = await newPlayer('#/calendar', MONDAY);
  await follow(player, ['March 1']);
  await linkPair(player);
  await player.sees('Daily · Mar 1');
});

test.for([
  ['#/journey', 'Level 1,', ['Level 2,', 'Level 3,', 'Level 170,', 'Level 1,']],
  ['#/setup/puzzle', 'Puzzle 1', ['Puzzle 2', 'Puzzle 8', 'Puzzle 100', 'Puzzle 1']],
])('the list at %s is one Tab stop, in which arrows move', async ([address, first, reached]) => {
  const player = await newPlayer(address);
  await tabTo(player, first);
  for (const [at, key] of ['ArrowRight', 'ArrowDown', 'End', 'Home'].entries()) {
    await player.page.keyboard.press(key);
    expect(await player.look('focused'), key).toMatch(new RegExp(`^${reached[at]}(\\D|$)`));
  }
  await player.page.keyboard.press('Tab');
  expect(await player.look('focused')).toMatch(/^Start/);
});

test('Duel’s options are set by keyboard alone', async () => {
  const player = await newPlayer('#/duel');
  await chooseByArrows(player, 'Size', '4 × 4');
  await chooseByArrows(player, 'Head start for', 'Player 2');
  await chooseByArrows(player, 'Cleared at the start', 'Half');
  await follow(player, ['Start']);
  const cells = await player.cells();
  expect([cells.length, countOf(cells.slice(16), 'Empty')]).toEqual([32, 8]);
});

/** Tabs to a set of options, and goes through it with an arrow key. */
async function chooseByArrows(player, group, option) {
  const pressUntil = (key, around, start) =>
    until(
      async () => {
        const found = await player.look('find', `${around}:focus-within`);
        if (found.some(({ name }) => name.startsWith(start))) return true;
        await player.page.keyboard.press(key);
      },
      () => `${key} to reach "${start}"`,
    );
  await pressUntil('Tab', 'fieldset', group);
  await pressUntil('ArrowRight', 'label', option);
}

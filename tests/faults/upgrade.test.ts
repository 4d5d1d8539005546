import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { READY, newPhone, newPlayer } from '../browser/support/phones';
import { until } from '../browser/support/player';
import { DIST } from '../browser/support/site';
import { addressOf, exportText, pasteBackup, signedLink } from '../browser/support/texts';
import { RELEASES, buildCommit, relabelling } from './support/history';
import { KINDS, UnfinishedGame } from './support/unfinished';

const { link, puzzle, duel, memory, snake } = KINDS;

/** The Daily's tiles stand still on this Monday, and part to the sides on the Tuesday. */
const MONDAY = { timeZone: 'UTC', date: '2026-03-02T12:00Z' };
const TUESDAY = { timeZone: 'UTC', date: '2026-03-03T12:00Z' };
/** The player has chosen English, and gets it from this browser only while that is remembered. */
const TUESDAY_NIGHT = { timeZone: 'UTC', date: '2026-03-03T21:00Z', language: 'zh-CN' };

const CHALLENGE_BOARD = '#/board/down/ABBA-CDDC-EFFE';
const OWN_BOARD = '#/board/down/ABCD-EFGH-EFGH-ABCD';

/** What is pressed on each screen of options. None of them is a default. */
const CHOICES = {
  '#/setup/free': ['6 × 8', 'A few', 'Tiles fall', 'Toys'],
  '#/setup/puzzle': ['Hard'],
  '#/setup/memory': ['4 × 4', '3:00', '20', 'Strict', 'At home'],
  '#/setup/snake': ['10 × 14', 'Slow', 'Wrap-around'],
  '#/setup/arcade': ['Big'],
  '#/setup/mahjong': ['6 × 12', 'Easy'],
  '#/setup/race': ['1', 'Props'],
  '#/settings': ['Sound', 'Vibration', 'Coach', 'Doubled', 'English', 'Dark', 'Travel', 'Waves'],
};

async function isOn(player, choice) {
  await player.page.evaluate('eyes.all("details.fold").forEach((fold) => (fold.open = true))');
  const nodes = await player.accessibleNodes();
  const options = nodes.filter(
    ({ name, checked }) => checked !== undefined && name.startsWith(choice),
  );
  return options.length > 0 ? options.some(({ checked }) => checked) : undefined;
}

/** Presses the choices of a screen, and answers with the state that each is left in. */
async function choose(player, address) {
  await player.open(address);
  const states = {};
  for (const choice of CHOICES[address]) {
    await expect.poll(() => isOn(player, choice), { message: choice }).toBeDefined();
    states[choice] = !(await isOn(player, choice));
    await player.press(choice);
    await expect.poll(() => isOn(player, choice), { message: choice }).toBe(states[choice]);
  }
  return states;
}

/** Wins the Daily, a Journey level, and a board for a challenge. */
async function winOnMonday(player) {
  await player.open('#/daily');
  await player.clearBoard();
  await player.sees('Streak 1');
  await player.open('#/journey/1');
  await player.clearBoard();
  await player.sees('Perfect');
  const best = await player.score();

  await player.open(CHALLENGE_BOARD);
  const board = await player.labels();
  await player.clearBoard('down');
  const [, time] = await player.sees(/Board cleared.* Time (\S+)/);
  await player.press('Challenge');
  return { best, challenge: { address: addressOf(await signedLink(player, 'Ada')), board, time } };
}

/** Leaves a game of every mode part-way, and changes options and settings. */
async function playOnTuesday(player, challenge, laterModes) {
  const [games, choices] = [new Map(), {}];
  const leave = async (address, kind) => {
    const game = new UnfinishedGame(address, kind);
    games.set(game, await game.playOn(player));
  };

  await player.open('#/classic');
  await player.playPairs(3);
  await player.press('Undo');
  await player.press('Shuffle');
  await player.sees('Shuffled');
  await player.press('Hint');
  await player.sees('Try ');
  await leave('#/classic', link('still'));

  const byAddress = { '#/journey/2': 'still', '#/daily': 'split-x', [OWN_BOARD]: 'down' };
  for (const [address, rule] of Object.entries(byAddress)) {
    await player.open(address);
    await leave(address, link(rule));
  }
  const later = laterModes.map((mode) => [mode, KINDS[mode]]);
  const first = Object.entries({ free: link('down'), puzzle, memory, snake });
  for (const [mode, kind] of [...first, ...later]) {
    choices[`#/setup/${mode}`] = await choose(player, `#/setup/${mode}`);
    await player.press('Start');
    await until(async () => (await player.look('buttons')).includes('Pause'));
    await leave(`#/${mode}`, kind);
  }
  await player.open('#/duel');
  await player.press('Start');
  await leave('#/duel', duel);
  await player.open(challenge.address);
  await player.press('Start the race');
  await player.cells();
  await leave(addressOf(player.page.url()), link('down'));

  choices['#/settings'] = await choose(player, '#/settings');
  return { games, choices, backup: await exportText(player) };
}

async function expectChoicesAndRecords(player, { choices, best }) {
  await player.open('#/');
  for (const [address, states] of Object.entries(choices).reverse()) {
    await player.go(address);
    for (const [choice, state] of Object.entries(states)) {
      await expect.poll(() => isOn(player, choice), { message: choice }).toBe(state);
    }
    // The chosen pictures would hide whether each set-up and game has kept its own.
    if (address === '#/settings') await player.press('Varied');
  }

  await player.go('#/records');
  for (const record of ['Games 3 ', 'Journey stars 3 ', 'Streak 1 ', `Best ${best} `]) {
    await player.sees(record);
  }
  await player.go('#/journey');
  await expect.poll(() => player.look('buttons')).toContain('Level 1, 3 of 3 stars');
  await player.go('#/album');
  await player.sees('First steps Earned');
  expect((await player.look('find', '[role=img]'))[0].name).toBe('Spring Meadow, 1 of 10 pieces');
  await player.go('#/calendar');
  await expect.poll(() => player.look('buttons')).toContain('March 2, done on the day');
}

/** Every script's name holds a hash of its contents. */
async function runsCurrentBuild({ page }) {
  const script = await page.evaluate('document.querySelector("script[src]").getAttribute("src")');
  return readFileSync(join(DIST, 'index.html'), 'utf8').includes(script);
}

test.for(RELEASES)(
  'a player of $version loses nothing to this build, and their backup and challenge still open',
  { timeout: 600_000 },
  async ({ commit, laterModes }) => {
    const phone = await newPhone();
    const released = await buildCommit(commit, onTestFinished);
    phone.site.publish(released);
    let player = await phone.start('#/', MONDAY);
    await player.sees(READY);
    const { best, challenge } = await winOnMonday(player);
    await phone.close();
    player = await phone.start(undefined, TUESDAY);
    const { games, choices, backup } = await playOnTuesday(player, challenge, laterModes);
    await phone.close();
    const relabel = relabelling(released);
    for (const left of games.values()) left.cells &&= relabel(left.cells);

    // The old release starts from the cache, finds the new one and hands over on the menu.
    phone.site.publish(DIST);
    player = await phone.start('#/', TUESDAY_NIGHT);
    await until(
      () => runsCurrentBuild(player),
      () => 'this build to take over',
      60_000,
    );
    await player.sees(READY);
    await phone.site.vanishFor(player);

    await expectChoicesAndRecords(player, { choices, best });
    const playedOn = new Map();
    for (const [game, left] of games) {
      await game.expectAsLeft(player, left);
      playedOn.set(game, await game.playOn(player));
    }
    for (const [game, left] of playedOn) await game.expectAsLeft(player, left);

    await player.open('#/daily');
    await player.press('Resume');
    await player.clearBoard('split-x');
    await player.sees('Streak 2');
    await player.press('Challenge');
    await expect
      .poll(() => player.accessibleNodes())
      .toContainEqual(expect.objectContaining({ role: 'textbox', value: 'Ada' }));

    const onNewPhone = await newPlayer('#/settings', TUESDAY);
    await pasteBackup(onNewPhone, backup);
    await onNewPhone.sees('Backup found');
    await onNewPhone.press('Import');
    await onNewPhone.sees('The backup was imported.');
    await expectChoicesAndRecords(onNewPhone, { choices, best });
    for (const [game, left] of games) await game.expectAsLeft(onNewPhone, left);

    const friend = await newPlayer(challenge.address);
    await friend.sees('Ada challenges you');
    await friend.sees(`Time ${challenge.time}`);
    await friend.press('Start the race');
    expect(await friend.labels()).toEqual(relabel(challenge.board));
    await friend.clearBoard('down');
    await friend.sees(/Ada was faster|You beat the ghost|A dead heat/);
  },
);

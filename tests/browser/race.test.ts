import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { begin, replay } from '../../src/core/run';
import { lastMoveAt } from '../../src/games/link/race/racer';
import { playedOut } from '../../src/modes/race/rules';
import { LEAGUE_IDS } from '../../src/modes/race/rules/leagues';
import { NO_RECORDS } from '../../src/store/formats/records';
import { withResult } from '../../src/store/records';
import { readDatabase } from '../faults/support/database';
import { race } from '../support/play';
import { raceSetup } from '../support/race-player';
import { MAIN_PATH, newPhone, newPlayer } from './support/phones';
import { until } from './support/player';
import { keepSpeech, playerAt, tilesLeft } from './support/races';
import { returningPlayer } from './support/stored';

const storedRace = async (player) =>
  replay(race.game, (await readDatabase(player))['game:race'].run);
const rivalsLeft = async (player) => Object.values(await tilesLeft(player)).slice(1);

/** Runs in the page. It answers only while a countdown shows. */
function lookAtCountdown() {
  const { eyes } = globalThis;
  const isCounting = eyes
    .all('[role=status]')
    .some(({ textContent }) => /^\s*[321]\s*$/.test(textContent));
  return isCounting && { cells: eyes.all('[role=gridcell]').length };
}

async function startRace(player) {
  await player.sees('Computer rivals');
  await player.press('Props');
  await player.press('Start');
}

test(
  'a newcomer wins a race after a countdown, moves up, and can race the first league again',
  MAIN_PATH,
  async () => {
    const player = await newPlayer('#/');
    await player.press('Race');
    await startRace(player);
    const counting = await until(() => player.page.evaluate(lookAtCountdown));
    expect(counting).toEqual({ cells: 0 });
    await player.sees('Wood league · computer rivals');

    const tiles = (await player.cells()).filter(({ holds }) => holds !== 'Empty').length;
    expect(await tilesLeft(player)).toMatchObject({ You: tiles });
    expect(Object.keys(await tilesLeft(player))).toEqual(['You', 'Tortoise', 'Panda', 'Dog']);
    expect(await player.look('buttons')).toEqual(['Pause', 'React']);
    await player.clearBoard();
    await player.sees('You finished in 1st place Board cleared. You move up to the Bronze league!');
    await player.sees(`Combo ×${tiles / 2}`);
    // The league's stars open new tiles, so with a badge for the combo there is too much to list.
    await player.sees(tiles < 40 ? 'New badge: First home' : '3 new badges and rewards');

    await player.press('Rematch');
    await player.sees(/Wood league.*Tortoise.*The first to clear/);
    await player.press('Pause');
    await player.press('Options');
    await player.press('Bronze');
    await player.press('Start');
    await player.sees(/Bronze league.*Hare/);
    await player.open('#/records');
    await player.sees(/Race Wood league Played 1 Won 1.*League Bronze League points 3 Top half 1/);
  },
);

test('a player who loses may still finish, and the podium has everyone’s true time', async () => {
  const player = await newPlayer('#/race', { clockSpeed: 20, prepare: keepSpeech });
  await startRace(player);
  await expect.poll(() => rivalsLeft(player), { timeout: 60_000 }).toEqual([0, 0, 0]);
  expect(await player.page.evaluate('said.join()')).toMatch(/has won. Play on!.*has finished/);
  await player.clearBoard();
  await player.sees('You finished in 4th place Board cleared. The top half earn league points.');

  const { state } = await storedRace(player);
  const names = Object.keys(await tilesLeft(player));
  const text = await player.text();
  for (const [index, racer] of state.entries()) {
    const time = new Date(lastMoveAt(racer)).toISOString().slice(15, 21);
    expect(text).toMatch(new RegExp(`${names[index]} ${time} Combo ×${racer.combo.longest}`));
  }
  await player.reload();
  await player.sees('You finished in 4th place');
});

test('a pause stops everyone, and after a kill the rivals go on as they would have', async () => {
  const phone = await newPhone();
  const first = await phone.start('#/race', { clockSpeed: 5 });
  await startRace(first);
  await first.playPairs(2);
  const [full] = await rivalsLeft(first);
  await expect.poll(async () => Math.max(...(await rivalsLeft(first)))).toBeLessThan(full - 2);
  const labels = await first.labels();
  await first.press('Pause');
  await first.sees('Saved');
  const left = await tilesLeft(first);
  // Longer than any of them takes over a pair.
  await sleep(3000);
  expect(await tilesLeft(first)).toEqual(left);
  const foreseen = playedOut(await storedRace(first));
  await phone.kill();

  const player = await phone.start('#/race', { clockSpeed: 5 });
  await player.sees('Paused');
  expect(await tilesLeft(player)).toEqual(left);
  await player.press('Resume');
  expect(await player.labels()).toEqual(labels);

  // Killed in full flight, it has all that it had shown.
  await expect.poll(async () => (await rivalsLeft(player))[0]).toBeLessThan(left.Tortoise - 2);
  const shown = await rivalsLeft(player);
  await readDatabase(player);
  await phone.kill();
  const last = await phone.start('#/race');
  await last.sees('Paused');
  const { state } = await storedRace(last);
  expect(await rivalsLeft(last)).toEqual(state.slice(1).map((racer) => racer.tilesLeft));
  for (const [index, { history, tilesLeft: now }] of state.slice(1).entries()) {
    expect(now).toBeLessThanOrEqual(shown[index]);
    expect(history.done).toEqual(foreseen[index + 1].history.done.slice(0, history.done.length));
  }
});

/** A race that has not begun, on the tallest of a league's boards. */
function tallestRace(options) {
  const setups = range(20).map((seed) => raceSetup(options, seed));
  const rowsOf = ({ board }) => board.split('-').length;
  return begin(race.game, setups.toSorted((a, b) => rowsOf(b) - rowsOf(a))[0]);
}

async function resumed(position, options) {
  const player = await playerAt(race, position, { clockSpeed: 5, ...options });
  await player.press('Resume');
  return player;
}

test.for([...LEAGUE_IDS.map((league) => ({ league, rivals: 5 })), { league: 'jade', rivals: 1 }])(
  'cells are 44 px or more in $league against $rivals',
  async (options) => {
    const player = await resumed(tallestRace(options));
    expect((await player.cells())[0].width).toBeGreaterThanOrEqual(44);
  },
);

test.for([{ size: [360, 640] }, { size: [844, 390] }])(
  'the reactions cover no cell at $size, and a rival answers one',
  async (options) => {
    const position = tallestRace({ league: 'wood', rivals: 5, hasProps: false });
    const player = await resumed(position, { ...options, prepare: keepSpeech });
    const cells = await player.cells();
    await player.press('React');
    const choices = await player.look('find', '[role=group][aria-label=React] button');
    const overlap = (a, b) =>
      Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
      Math.abs(a.y - b.y) < (a.height + b.height) / 2;
    expect(choices).toHaveLength(7);
    expect(choices.filter((choice) => cells.some((cell) => overlap(choice, cell)))).toEqual([]);

    await player.page.keyboard.press('Escape');
    await expect.poll(() => player.look('buttons')).toEqual(['Pause', 'React']);
    await player.page.keyboard.press('Enter');
    await player.press('Bravo!');
    await expect.poll(() => player.page.evaluate('said.join()')).toMatch(/\w+: .+!/);
    expect(await player.look('buttons')).toEqual(['Pause', 'React']);
  },
);

test('after Diamond a rating is shown, and a race changes it', async () => {
  const records = LEAGUE_IDS.slice(0, -1).reduce(
    (all, league) =>
      withResult(all, league, { category: `race/${league}/9`, won: true, timeMs: 1 }, 1),
    NO_RECORDS,
  );
  const player = await returningPlayer('#/', { records });
  await player.sees('Rating 1000');
  await player.press('Race');
  await player.sees(/Master.*Rating 1000/);
  await player.press('Start');
  await player.playPairs(1);
  await player.giveUp();
  await player.sees('Rating 940 This race −60');
  await player.open('#/records');
  await player.sees('League Master Rating 940');
});

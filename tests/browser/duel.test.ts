import { expect, test } from 'vitest';
import { begin } from '../../src/core/run';
import { findChallenges } from '../../src/modes/challenge/find-challenges';
import { duel } from '../../src/modes/duel/rules';
import { writeBackup } from '../../src/store/formats/backup';
import { NO_MADE_BOARDS } from '../../src/store/formats/made-boards';
import { NO_RECORDS } from '../../src/store/formats/records';
import { FIRST_SETTINGS } from '../../src/store/formats/settings';
import { winningPairs } from './support/labels';
import { MAIN_PATH, newPlayer } from './support/phones';
import { showsBacks } from './support/pixels';
import { offeredText, pasteBackup } from './support/texts';

async function newDuel() {
  const player = await newPlayer('#/duel');
  await player.press('Start');
  await player.outwaitPress();
  return player;
}

/** The cells of the first player's board, and of the second's. */
async function halves(player) {
  const cells = await player.cells();
  return [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)];
}

const winningTaps = async (player) =>
  (await halves(player)).map((half) => winningPairs(half).flat());

const pairsDone = (player) =>
  player.page.evaluate('eyes.all("[role=progressbar]").map((bar) => Number(bar.ariaValueNow))');

/** Both fingers are down before either lifts. */
async function tapTogether(player, cells, liftsFirst) {
  const fingers = cells.map(({ x, y }, id) => ({ x, y, id }));
  await player.touch('touchStart', fingers[0]);
  await player.touch('touchStart', ...fingers);
  await player.touch('touchEnd', fingers[liftsFirst]);
  await player.touch('touchEnd');
}

async function winRound(player, winner) {
  await player.tapAll((await winningTaps(player))[winner]);
}

test(
  'two players race on the same board with overlapping touches, best of three',
  MAIN_PATH,
  async () => {
    const player = await newDuel();
    const [near, far] = await halves(player);
    expect(near).toHaveLength(36);
    expect(far.map(({ name }) => name)).toEqual(near.map(({ name }) => name));
    expect(far[0].y).toBeLessThan(near[0].y);
    expect(far[0].x).toBeGreaterThan(far[35].x);
    expect(far[0].y).toBeGreaterThan(far[35].y);

    const [first, second] = await winningTaps(player);
    for (let tap = 0; tap < 12; tap++) {
      await tapTogether(player, [first[tap], second[tap]], Number(tap % 3 === 0));
    }
    expect(await pairsDone(player)).toEqual([6, 6]);
    await player.tapAll(second.slice(12));
    await player.sees(/Player 2 wins the round.* Player 1 0 Player 2 1/);

    await player.press('Challenge');
    expect(findChallenges(await offeredText(player))[0].rival.moves).toHaveLength(18);
    await player.press('Done');

    await player.press('Start the next round');
    await player.sees('Round 2');
    await winRound(player, 0);
    await player.sees(/Player 1 wins the round.* Player 1 1 Player 2 1/);

    // The score is kept even if the phone is put away between rounds.
    await player.reload();
    await player.press('Start the next round');
    await player.sees('Round 3');
    await winRound(player, 1);
    await player.sees(/Player 2 wins the duel.* Player 1 1 Player 2 2/);
    await player.press('Start again');
    await player.sees('Round 1');
  },
);

test('a finger resting on one board does not hold up the other, and a pause keeps both', async () => {
  const player = await newDuel();
  const [first, second] = await winningTaps(player);
  const resting = { x: first[0].x, y: first[0].y, id: 0 };
  await player.touch('touchStart', resting);
  for (const { x, y } of second.slice(0, 4)) {
    await player.touch('touchStart', resting, { x, y, id: 1 });
    await player.touch('touchEnd', { x, y, id: 1 });
  }
  expect(await pairsDone(player)).toEqual([0, 2]);
  await player.touch('touchEnd');
  await player.tap(first[1]);
  expect(await pairsDone(player)).toEqual([1, 2]);
  const labels = await player.labels();
  const aboveTheSheet = (await player.cells()).filter(({ y }) => y < 200);

  for (const interrupt of [() => player.press('Pause'), () => player.reload()]) {
    await interrupt();
    await player.sees('Paused');
    await expect.poll(() => player.look('find', '[role=gridcell]')).toEqual([]);
    await showsBacks(player, aboveTheSheet);
    await player.press('Resume');
    expect(await player.labels()).toEqual(labels);
    expect(await pairsDone(player)).toEqual([1, 2]);
  }
});

test('a dead end shuffles itself, on that board alone', async () => {
  // A dealt board seldom has a dead end in reach, so this one arrives in a backup.
  const setup = { board: 'ABC-BAC', rule: 'still', pictures: 'fruit', wins: [0, 0], earlierMs: 0 };
  const games = [
    { mode: duel, game: { id: 'duel', stamp: 'dealt', position: begin(duel.game, setup) } },
  ];
  const exportedAt = new Date().toISOString();
  const player = await newPlayer('#/settings');
  await pasteBackup(
    player,
    writeBackup({
      exportedAt,
      settings: FIRST_SETTINGS,
      records: NO_RECORDS,
      made: NO_MADE_BOARDS,
      games,
    }).text,
  );
  await player.sees('Backup found');
  await player.press('Import');
  await player.sees('The backup was imported.');
  await player.go('#/duel');
  await player.press('Resume');

  const [near, far] = await halves(player);
  for (const cell of [far[2], far[5]]) await player.tap(cell);
  await player.sees('No moves left. Shuffled for free.');
  const [untouched, shuffled] = await halves(player);
  expect(untouched).toEqual(near);
  for (const cell of winningPairs(shuffled).flat()) await player.tap(cell);
  await player.sees('Player 2 wins the round');
});

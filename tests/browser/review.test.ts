import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { FIRST_SETTINGS } from '../../src/store/formats/settings';
import { oracleMoves } from '../support/oracle';
import { dailyChallenge } from '../support/play';
import { evenEye, keptOf, searchedGame, slowOutside } from '../support/searcher';
import { chooseFiles, savedBy } from './support/files';
import { linkablePairs, readLabel, rowsFrom, winningPairs } from './support/labels';
import { MAIN_PATH, newPlayer } from './support/phones';
import { until } from './support/player';
import { returningPlayer } from './support/stored';
import { exportText } from './support/texts';

const BOARD = '#/board/still/ABAC-DEBF-DGGC-HEIF-JIKK-JLHL';
const WEEK_MS = 7 * 86_400_000;

const bars = (player) =>
  until(async () => {
    const all = await player.page.evaluate(
      'eyes.all("[role=toolbar] > button").map(({ ariaLabel, title }) => [ariaLabel, title])',
    );
    return all.length > 0 && all;
  });

/** Each is two `[x, y]` cells, as the oracle gives them. */
async function drawnPairs(player) {
  const lines = await player.page.evaluate(
    'eyes.all("ul.spoken > li").map((each) => each.textContent.trim())',
  );
  const cellOf = ({ row, column }) => [column - 1, row - 1];
  return lines.map((line) => line.split(' – ').map(readLabel).map(cellOf));
}

const inOrder = (pairs) => pairs.map((pair) => pair.map(String).sort().join(' ')).sort();

function playerWho(msFor, address, options) {
  const random = seededRandom(1);
  const games = range(20).map(() => searchedGame(random, msFor));
  const tapes = keptOf(games, Date.now(), WEEK_MS / 10);
  return returningPlayer(address, { tapes }, options);
}

test('two planted stalls are found, with the pairs that were open', MAIN_PATH, async () => {
  const player = await newPlayer(BOARD);
  const pairs = winningPairs(await player.cells());
  const planted = [];
  await player.tapAll(pairs.slice(0, 3).flat());
  for (const [first, end] of [
    [3, 7],
    [7, 12],
  ]) {
    await player.sees(`Pairs ${first} /`);
    planted.push({ number: first + 1, cells: await player.cells() });
    await sleep(4000);
    await player.tapAll(pairs.slice(first, end).flat());
  }
  await player.press('Review');
  await player.sees(/2 stalls cost you \d+ s/);
  const all = await bars(player);
  expect(all).toHaveLength(12);
  expect(all.filter(([, note]) => note === 'Stall').map(([name]) => name)).toEqual(
    planted.map(({ number }) => expect.stringMatching(`^Pair ${number}, [4-9]\\.\\d s$`)),
  );

  for (const { number, cells } of planted) {
    await player.press('Pair 1,');
    await player.sees('Pair 1 took');
    await player.press(`Pair ${number},`);
    const open = oracleMoves(rowsFrom(cells));
    await player.sees(new RegExp(`Pair ${number} took .+ s ${open.length} pairs? w`));
    expect(await player.labels()).toEqual(cells.map(({ name }) => name));
    const drawn = await drawnPairs(player);
    expect(inOrder(drawn)).toEqual(inOrder(open));
    expect(drawn[0]).toEqual(pairs[number - 1].map(({ row, column }) => [column - 1, row - 1]));
  }

  await player.press('Replay');
  await player.aim('Pause');
  await player.tapCells([1, 1]);
  await expect.poll(() => player.look('buttons')).not.toContain('Pause');
  expect(await player.text()).not.toContain('Board cleared');

  await player.reload();
  await player.sees('2 stalls cost you');
  await player.press('Back');
  await player.sees('Board cleared');
  await player.go('#/review');
  await player.sees(/Recent games Custom board [^:]+:\d\d Personal bests Custom board/);
});

test('a game is stepped through, scrubbed and replayed, with its help where it was', async () => {
  const player = await newPlayer(BOARD);
  await player.playPairs(2);
  await player.press('Undo');
  await player.playPairs(1);
  await player.press('Hint');
  await player.seesHint();
  await player.playPairs(1);
  await player.press('Shuffle');
  await expect.poll(async () => (await player.labels()).join()).not.toContain('hint');
  await player.sees('huffled');
  await player.clearBoard();
  await player.press('Review');
  const notes = (await bars(player)).map(([, note]) => note.replace(/^Stall(, )?/, ''));
  expect(notes.slice(0, 6)).toEqual([
    '',
    'Taken back',
    'After Undo',
    'After a hint',
    'After a shuffle',
    '',
  ]);

  const [from, to] = [await player.aim('Pair 1,'), await player.aim('Pair 9,')];
  await player.touch('touchStart', { x: from.x, y: from.y });
  await player.touch('touchMove', { x: to.x, y: to.y });
  await player.sees('Pair 9 took');
  await player.touch('touchEnd');
  await player.press('Previous pair');
  await player.sees('Pair 8 took');
  await player.page.evaluate('eyes.all("[aria-current]")[0].focus()');
  await player.page.keyboard.press('ArrowLeft');
  await expect.poll(() => player.look('focused')).toMatch(/^Pair 7,/);
  await player.press('Replay at double speed');
  await player.sees('Board cleared');
  expect(new Set((await player.cells()).map(({ holds }) => holds))).toEqual(new Set(['Empty']));
});

test('a lost board shows the pair that lost it, and one that would have kept it', async () => {
  const player = await newPlayer('#/board/still/ABA-BAA-***-CC.-DD.');
  await player.tapCells([4, 1], [4, 2], [1, 3], [2, 3]);
  await player.giveUp();
  await player.press('Review');
  await player.sees('After pair 2, the board could not be won.');
  await player.press('Pair 2,');
  await player.sees('This pair lost the board.');
  const cells = await player.cells();
  const [lost, better] = await drawnPairs(player);
  expect(inOrder([lost])).toEqual(['2,0 2,1']);
  expect(inOrder(oracleMoves(rowsFrom(cells)))).toContain(inOrder([better])[0]);
  expect(await player.look('buttons')).not.toContain('Race yourself');
});

test('a review counts as help on the same board, and says so first', async () => {
  const player = await newPlayer('#/journey/1');
  await player.clearBoard();
  await player.sees('All by yourself');
  await player.press('Review Counts as help');
  await player.sees('Journey · level 1');
  await player.press('Race yourself');
  await player.sees('Your ghost challenges you');
  await player.press('Start the race');
  await player.clearBoard();
  await player.sees('With help.');
  await player.press('Review');
  await player.sees(/You \d+ Your ghost \d+/);
});

test('a challenge shows where the lead changed', async () => {
  const address = await dailyChallenge('2026-03-02', 'Mei', 2000);
  const player = await newPlayer(address);
  await player.press('Start the race');
  await player.cells();
  await sleep(2500);
  await player.clearBoard();
  await player.press('Review');
  await player.sees(/You took the lead at 0:\d\d/);
  await expect
    .poll(() => player.look('find', '[aria-label="Pairs over time. Changes of lead: 1"]'))
    .toHaveLength(1);
});

test('Your eye names a slowness round the outside, and a drill ends with then and now', async () => {
  const player = await playerWho(slowOutside, '#/records', { clockSpeed: 6 });
  await player.sees('Your slowest kind: Round the outside.');
  const table = await player.page.evaluate(
    '[...eyes.all("table[aria-label=\'Your eye\']")[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent.trim()))',
  );
  expect(table[4].slice(0, 2)).toEqual(['Round the outside', expect.stringMatching(/^4\.\d s$/)]);
  expect(table[0].at(-1)).toMatch(/^Week of/);

  await player.press('Practise these');
  await player.sees('With 12 positions from your stalls');
  await player.press('Start');
  await player.tapAll(linkablePairs(await player.cells())[0]);
  await player.sees(/Found in [\d.]+ s. It used to take [\d.]+ s/);
  await player.sees(/Practice done.*Then [\d.]+ s Now [\d.]+ s Pairs 1/);
});

test('an even player is told of no slow kind', async () => {
  const player = await playerWho(evenEye, '#/records');
  await player.sees(/Your eye.*Round the outside \d\.\d s/);
  expect(await player.text()).not.toContain('slowest');
  await player.press('Practise these');
  await player.sees('New positions of every kind.');
});

test('the games go into a backup file but not its text, and Erase all erases them', async () => {
  const player = await playerWho(evenEye, '#/settings');
  expect(await exportText(player)).not.toContain('tapes');
  const { name, bytes } = await savedBy(player, 'Export file');
  const other = await newPlayer('#/settings');
  await chooseFiles(other, 'Import file', { [name]: bytes });
  await other.sees('Backup found');
  await other.press('Import');
  await other.sees('The backup was imported.');
  await other.go('#/review/g19');
  expect(await bars(other)).toHaveLength(30);

  await other.go('#/settings');
  await other.press('Erase');
  await until(() => other.look('sheetTitle'));
  await other.press('Erase');
  await until(async () => !(await other.look('sheetTitle')));
  await other.go('#/review/g19');
  await other.sees('This game is no longer kept for review.');
});

test('Calm play and Relax keep Review out of sight', async () => {
  const player = await newPlayer('#/relax');
  await player.clearBoard();
  await player.aim('Menu');
  expect(await player.text()).not.toContain('Review');

  const settings = { ...FIRST_SETTINGS, isCalm: true };
  const tapes = keptOf([searchedGame(seededRandom(1), evenEye)]);
  const calm = await returningPlayer(BOARD, { settings, tapes });
  await calm.clearBoard();
  await calm.sees('Board cleared');
  expect(await calm.text()).not.toContain('Review');
  await calm.go('#/records');
  await calm.sees('Custom board');
  expect(await calm.text()).not.toMatch(/Review|Your eye/);
});

test('a result that was left by way of Review does not come back', async () => {
  const player = await newPlayer('#/journey/2');
  await player.sees(/0:0[1-9]/);
  await player.giveUp();
  await player.press('Review');
  await player.sees(/The last board \d+ pairs were open · You looked for/);
  await player.press('Practise these');
  await player.sees('One minute');
  await player.go('#/journey/2');
  await player.aim('Hint');
});

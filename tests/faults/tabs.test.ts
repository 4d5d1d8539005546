import { expect, test } from 'vitest';
import { READY, newPhone, newPlayer, newTab } from '../browser/support/phones';
import { Player } from '../browser/support/player';
import { blockDatabase, readDatabase, writeDatabase } from './support/database';
import {
  classicIsSaved,
  recordsCount,
  playClassicPairs,
  reopenedClassic,
} from './support/progress';

/** As in split screen: no event tells the page to pause or to read again. */
const stayInFront = (player) =>
  player.cdp.send('Emulation.setFocusEmulationEnabled', { enabled: true });

async function sideBySide(firstAddress, secondAddress) {
  const first = await newPlayer();
  await stayInFront(first);
  await first.open(firstAddress);
  const second = await newTab(first);
  await stayInFront(second);
  await second.open(secondAddress);
  return [first, second];
}

test('a tab takes up the game that the installed app has played on', async () => {
  const phone = await newPhone();
  const tab = await phone.start('#/classic');
  await playClassicPairs(tab, 1);
  await classicIsSaved(tab, 1);
  await phone.close();

  const stale = await phone.start('#/classic', { args: [`--app=${phone.site.url}`] });
  const pages = await stale.page.browser().pages();
  const app = await Player.on(
    pages.find((page) => page.url() === phone.site.url),
    phone.site,
  );
  await app.page.bringToFront();
  await app.reload();
  expect(await app.page.evaluate('matchMedia("(display-mode: standalone)").matches')).toBe(true);
  await app.sees(READY);
  expect(await app.look('buttons')).not.toContain('Install');
  await app.press('Continue');
  const board = await playClassicPairs(app, 2);
  await classicIsSaved(app, 3);
  await app.page.close();

  await stale.page.bringToFront();
  await stale.press('Resume');
  await stale.sees('Score 24');
  expect(await reopenedClassic(stale)).toEqual(board);
});

test('a tab that comes back to the front shows the newer game before any tap', async () => {
  const stale = await newPlayer('#/classic');
  await playClassicPairs(stale, 1);
  const fresh = await newTab(stale, '#/classic');
  await fresh.press('Resume');
  const board = await playClassicPairs(fresh, 2);

  await stale.page.bringToFront();
  await stale.sees('Score 24');
  await stale.press('Resume');
  expect(await stale.labels()).toEqual(board);
});

test('Resume holds when another tab has stored its last seconds late', async () => {
  const player = await newPlayer('#/classic');
  const board = await playClassicPairs(player, 1);
  await classicIsSaved(player, 1);
  await player.open('#/classic');
  const { stamp } = (await readDatabase(player))['clock:classic'];
  await writeDatabase(player, { 'clock:classic': { stamp, elapsed: 100_000 } });

  await player.press('Resume');
  await expect.poll(() => player.secondsLeft()).toBeLessThan(90);
  expect(await player.labels()).toEqual(board);
});

test('a move in a stale tab never undoes the moves of another', async () => {
  const [stale, fresh] = await sideBySide('#/classic', '#/classic');
  await fresh.press('Resume');
  const board = await playClassicPairs(fresh, 3);
  await classicIsSaved(fresh, 3);

  // A newcomer's clock waits for the first pair, so this tab has had no cause to look at storage.
  expect(await stale.score()).toBe(0);
  await stale.playPairs(1);
  await stale.sees('Another save of this game was found');
  await stale.press('Resume');
  expect(await stale.labels()).toEqual(board);
  expect(await reopenedClassic(fresh)).toEqual(board);
});

test.each([
  ['one game finished in two tabs is counted once', '#/board/still/AA', 1],
  ['two games finished in two tabs are both counted', '#/journey/1', 2],
])('%s', async (_, other, games) => {
  const players = await sideBySide('#/board/still/AA', other);
  // Neither tab can see what the other does, and then both write at the same moment.
  const unblock = await blockDatabase(players[0]);
  for (const player of players) {
    // The page is not told, but a tab behind another takes touches slowly.
    await player.page.bringToFront();
    if ((await player.look('buttons')).includes('Resume')) await player.press('Resume');
    await player.clearBoard();
    await player.sees(/cleared.+not saved|not saved.+cleared/);
  }
  await unblock();
  for (const player of players) await player.seesNo('not saved');
  await recordsCount(players[0], games);
});

import { expect, test } from 'vitest';
import { newPlayer } from '../browser/support/phones';
import { QUIET_PAGE, readDatabase, writeDatabase } from './support/database';
import {
  chooseDarkTheme,
  classicIsSaved,
  recordsCount,
  playClassicPairs,
  reopenedClassic,
  themeIsDark,
} from './support/progress';

const OTHER_GAME = '#/board/still/AABB-CCDD';

/** Has a setting, a record and two unfinished games, and stands outside the game. */
async function playerWithProgress() {
  const player = await newPlayer('#/board/still/AA');
  await player.clearBoard();
  await expect.poll(() => readDatabase(player)).toHaveProperty('records');
  await chooseDarkTheme(player);
  await player.open(OTHER_GAME);
  await player.playPairs(1);
  await player.sees(/Score [1-9]/);
  const otherBoard = await player.labels();
  await player.open('#/classic');
  const previousBoard = await playClassicPairs(player, 1);
  await classicIsSaved(player, 1);
  const board = await playClassicPairs(player, 1);
  await classicIsSaved(player, 2);
  await player.page.goto(player.site.url + QUIET_PAGE);
  return { player, board, previousBoard, otherBoard, stored: await readDatabase(player) };
}

async function expectTheRestIntact({ player, otherBoard }) {
  await recordsCount(player, 1);
  await themeIsDark(player);
  await player.open(OTHER_GAME);
  await player.press('Resume');
  expect(await player.labels()).toEqual(otherBoard);
}

const bothCopies = (key, value) => ({ [key]: value, [`spare:${key}`]: value });

test('a damaged game comes back from its last good copy', async () => {
  const progress = await playerWithProgress();
  const { player, previousBoard, stored } = progress;
  // Sound in shape, but the same pair is played twice.
  const { run } = stored['game:classic'];
  const damaged = {
    ...stored['game:classic'],
    run: { ...run, moves: [run.moves[0], run.moves[0]] },
  };
  await writeDatabase(player, { 'game:classic': damaged });

  await player.open('#/classic');
  await player.sees('restored from its last good copy');
  await player.press('Resume');
  expect(await player.labels()).toEqual(previousBoard);
  expect((await readDatabase(player))['damaged:game:classic']).toEqual(damaged);
  await expectTheRestIntact(progress);
});

test('a game with no good copy is set aside, and takes nothing with it', async () => {
  const progress = await playerWithProgress();
  const { player } = progress;
  await writeDatabase(player, { ...bothCopies('game:classic', 'noise'), 'bookmark:daily': null });

  await player.open('#/');
  await player.press('Continue');
  await player.sees('damaged and has been set aside');
  await playClassicPairs(player, 1);
  expect((await readDatabase(player))['damaged:game:classic']).toBe('noise');
  await expectTheRestIntact(progress);
});

test('damaged settings and records come back from their last good copies', async () => {
  const progress = await playerWithProgress();
  const { player, board } = progress;
  await writeDatabase(player, { settings: 'noise', records: null });

  await player.open('#/');
  await player.sees('restored from its last good copy');
  expect(await reopenedClassic(player)).toEqual(board);
  await expectTheRestIntact(progress);
});

test('a setting that this release does not know costs no other, and is kept', async () => {
  const progress = await playerWithProgress();
  const { player, stored } = progress;
  const later = { ...stored.settings, language: 'tlh', volume: 0.5 };
  await writeDatabase(player, { settings: later });

  await player.open('#/settings');
  await player.press('Sound');
  await expect
    .poll(async () => (await readDatabase(player)).settings)
    .toEqual({ ...later, sound: false });
  expect(await player.text()).not.toMatch(/damaged/i);
  await expectTheRestIntact(progress);
});

test('data from a newer version is left untouched, and the game still plays', async () => {
  const { player } = await playerWithProgress();
  const newer = Object.assign(
    ...['game:classic', 'settings', 'records'].map((key) => bothCopies(key, { version: 99, key })),
  );
  const before = await writeDatabase(player, newer);

  await player.open('#/classic');
  await playClassicPairs(player, 2);
  await player.press('Pause');
  await player.sees('not saved: this data is from a newer version');
  await player.press('Sound on');
  await player.press('Give up');
  await player.sees('Give up?');
  await player.press('Give up');
  await player.seesNo('Give up?');
  await player.page.goto(player.site.url + QUIET_PAGE);
  expect(await readDatabase(player)).toEqual(before);
});

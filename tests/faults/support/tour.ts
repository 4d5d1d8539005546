import { LEVELS } from '../../../src/modes/journey/rules/levels';
import { parseBoard } from '../../../src/games/link/board/notation';
import { solve } from '../../../src/games/link/solve/solver';
import { localDate } from '../../../src/store/today';
import { winningPairs } from '../../browser/support/labels';
import { until } from '../../browser/support/player';
import { offeredText, paste } from '../../browser/support/texts';
import { daily, request } from '../../support/play';
import { translatorTo } from '../../support/translations';

const winningPlaces = ({ board, rule }) => solve(parseBoard(board), rule).line.flat();

/** The places that clear the still board on the screen, in any language and however it lies. */
export async function shownWin(player) {
  const cells = await player.page.evaluate(
    'eyes.all("[role=row]").map((row) => [...row.children].map((cell) => [cell.ariaLabel, cell.value, cell.className]))',
  );
  const shown = cells.flatMap((row, index) =>
    row.map(([label, place, isTile]) => ({
      holds: isTile ? label.split(/[,，、]/)[0] : 'Empty',
      row: index + 1,
      place,
    })),
  );
  return winningPairs(shown).flatMap((pair) => pair.map(({ place }) => place));
}

/** The steps of a tour. `inspect` is called with the name of each stop, once it stands still. */
export function guideFor(player, language, inspect) {
  const translated = translatorTo(language);
  const press = (name) => player.press(translated(name));
  const stopAt = async (name) => {
    await until(() => player.look('isStill'));
    await inspect(name);
  };
  const sheet = async (button, name) => {
    const before = await player.look('sheetTitle');
    if (button) await press(button);
    await until(
      async () => ![undefined, button && before].includes(await player.look('sheetTitle')),
    );
    await stopAt(name);
  };
  const visit = async (address) => {
    const before = await player.text();
    await player.go(address);
    await until(async () => (await player.text()) !== before && (await player.look('buttons'))[0]);
  };
  const tapCells = async (...places) => {
    for (const place of places) {
      const cell = `[role=gridcell][value="${place}"]`;
      await player.tap(await until(async () => (await player.look('find', cell))[0]));
    }
  };
  const noSheet = () => until(async () => !(await player.look('sheetTitle')));
  const shows = (selector) => until(async () => (await player.look('find', selector))[0]);
  /** From the pause sheet. */
  const confirmGivingUp = async (name) => {
    await press('Give up');
    await until(async () => (await player.look('buttons')).length === 2);
    await sheet('Give up', name);
  };
  return { translated, press, stopAt, sheet, noSheet, shows, visit, tapCells, confirmGivingUp };
}

/** Visits every screen and each kind of sheet that needs no room server, in the player's language. */
export async function tour(player, language, inspect) {
  const { translated, press, stopAt, sheet, noSheet, shows, visit, tapCells, confirmGivingUp } =
    guideFor(player, language, inspect);
  /** What is drawn only when it comes near is scrolled to as well. */
  const unfoldAll = () =>
    player.page.evaluate(async () => {
      const { all, nextFrames } = globalThis.eyes;
      for (const details of all('details')) {
        details.open = true;
        details.scrollIntoView();
        await nextFrames();
      }
      all('.content')[0]?.scrollTo(0, 0);
    });
  const giveUp = async (name) => {
    await press('Pause');
    await confirmGivingUp(name);
  };

  await stopAt('menu');
  await visit('#/classic');
  await stopAt('classic');
  await sheet('Pause', 'pause sheet');
  await sheet('Background', 'background sheet');
  await press('Done');
  await until(async () => (await player.look('buttons')).length > 6);
  await sheet('Give up', 'question');
  await sheet('Give up', 'loss');

  await visit('#/board/still/ABA-BAA');
  await tapCells(2, 5);
  await sheet(undefined, 'dead end');
  await press('Show me');
  await until(async () => (await player.look('buttons')).length === 3);
  await stopAt('losing pair');
  await press('Rewind');
  await noSheet();
  await press('Pause');
  await press('Watch it solve');
  await noSheet();
  await stopAt('watch');
  await press('Stop watching');
  await press('Resume');
  await tapCells(4, 5, 1, 3, 0, 2);
  await sheet(undefined, 'win');
  await sheet('Challenge', 'challenge sheet');

  await visit(await player.page.evaluate('new URL(eyes.all("[readonly]")[0].value).hash'));
  await stopAt('invitation');
  await press('Start the race');
  await tapCells(4, 5);
  await stopAt('ghost race');
  await tapCells(1, 3, 0, 2);
  await sheet(undefined, 'comparison');

  await visit('#/duel');
  await stopAt('duel set-up');
  await press('Props');
  await press('Start');
  await tapCells(0);
  await stopAt('duel');
  await giveUp('duel result');

  await visit('#/race');
  await stopAt('race set-up');
  for (const choice of ['5', 'Props', 'Start']) await press(choice);
  await shows('[role=gridcell]');
  await stopAt('race');
  await tapCells(...(await shownWin(player)));
  await sheet(undefined, 'podium');
  await press('Options');
  for (const choice of ['Props', 'Start']) await press(choice);
  await player.aim(translated('Next prop'));
  await stopAt('race with props');
  await giveUp('race given up');

  await visit('#/journey/1');
  await tapCells(...winningPlaces(LEVELS[0]));
  await sheet(undefined, 'stars');
  await visit('#/daily');
  await stopAt('daily');
  await tapCells(...(await daily.create(request({ today: localDate() }))).proof.flat());
  await sheet(undefined, 'daily result');
  await sheet('Share', 'share sheet');
  await visit('#/arcade');
  await stopAt('arcade');
  await tapCells(...(await shownWin(player)));
  await sheet(undefined, 'arcade level');
  await press('Next level');
  await noSheet();
  await giveUp('arcade result');
  for (const game of ['mahjong', 'memory', 'snake']) {
    await visit(`#/${game}`);
    await stopAt(game);
    await giveUp(`${game} result`);
  }

  await visit('#/relax');
  await stopAt('relax');
  await tapCells(...(await shownWin(player)));
  await sheet(undefined, 'whole picture');

  const games = ['journey/111', 'journey/160', 'journey/1000000', 'puzzle'];
  const setups = ['arcade', 'mahjong', 'relax', 'free', 'puzzle', 'memory', 'snake'].map(
    (mode) => `setup/${mode}`,
  );
  const pages = ['journey', 'calendar', 'paste', 'help', 'records', 'about', 'nowhere', 'settings'];
  for (const path of [...games, ...setups, ...pages]) {
    await visit(`#/${path}`);
    if (['help', 'setup/free'].includes(path)) await unfoldAll();
    await stopAt(path);
  }
  await visit('#/room');
  await player.aim(translated('Start a board for a challenge link'));
  await stopAt('room with no server');
  await visit('#/album');
  await stopAt('album');
  for (const item of ['Spring Meadow', 'Explorer', 'Porcelain']) {
    await sheet(item, `album: ${item}`);
    await press('Done');
    await noSheet();
  }
  await visit('#/settings');
  await sheet('Export text', 'export sheet');
  const backup = await offeredText(player);
  await press('Done');
  await noSheet();
  await sheet('Import text', 'import sheet');
  await paste(player, translated('Backup text'), backup);
  await sheet('Check the backup', 'backup found');
  await visit('#/');
  await stopAt('menu with Continue');
}

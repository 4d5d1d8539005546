// Input and locale as people really have them.

import { expect, test } from 'vitest';
import { NO_RECORDS } from '../../src/store/formats/records';
import { withResult } from '../../src/store/records';
import { newPlayer } from '../browser/support/phones';
import { returningPlayer } from '../browser/support/stored';
import { offeredText, pasteBackup } from '../browser/support/texts';
import { translatorTo } from '../support/translations';

const BOARD = '#/board/still/AABB-CCDD';

const pointer = (player, type, { x, y }, details) =>
  player.cdp.send('Input.dispatchMouseEvent', {
    type,
    x,
    y,
    clickCount: 1,
    button: 'left',
    ...details,
  });

test('a name is composed through an input method without being cut', async () => {
  const player = await newPlayer('#/board/still/AA');
  await player.clearBoard();
  await player.press('Challenge');
  await player.press('Your name');
  const typed = () => player.page.evaluate('eyes.all("input:focus")[0]?.value');
  await expect.poll(typed).toBe('');
  const pinyin = 'zhang san feng xiao peng you';
  // An input method adds a letter and a space at once, and so steps over the limit of 20.
  for (let length = 17; length <= pinyin.length; length += 2) {
    const text = pinyin.slice(0, length);
    await player.cdp.send('Input.imeSetComposition', {
      text,
      selectionStart: length,
      selectionEnd: length,
    });
    await player.look('nextFrames');
    expect(await typed()).toBe(text);
  }
  await player.cdp.send('Input.insertText', { text: '张三丰小朋友' });
  await expect.poll(typed).toBe('张三丰小朋友');
  await player.open(await player.page.evaluate('new URL(eyes.all("[readonly]")[0].value).hash'));
  await player.sees('张三丰小朋友 challenges you');
});

test('a phone in a language that the game lacks keeps its region’s numbers, dates and week', async () => {
  const outcome = { category: 'classic/normal', won: true, timeMs: 1, score: 12_345 };
  const records = withResult(NO_RECORDS, 'run', outcome, Date.UTC(2026, 2, 2, 12));
  const player = await returningPlayer(
    '#/records',
    { records },
    { language: 'it-IT', timeZone: 'UTC' },
  );
  await player.sees(/Best 12\.345 .* 2 Mar /);
  await player.go('#/calendar');
  await player.sees('Mon Tue Wed Thu Fri Sat Sun');
});

test('a browser’s translator is told to leave the page, whose texts it would freeze', async () => {
  const player = await newPlayer(BOARD);
  expect(await player.page.evaluate('document.querySelector("app-shell").translate')).toBe(false);
  expect(await player.page.evaluate('document.querySelector("meta[name=google]").content')).toBe(
    'notranslate',
  );
});

test('the word after Erase all, or after an import, is in the language that follows it', async () => {
  const player = await newPlayer('#/settings');
  const translated = translatorTo('de');
  await player.press('Deutsch');
  await player.sees('Einstellungen');
  await player.press(translated('Export text'));
  const backup = await offeredText(player);
  await player.press(translated('Done'));
  await player.press(translated('Erase all data'));
  await player.press(translated('Erase everything'));
  await player.sees('All data was erased.');
  await pasteBackup(player, backup);
  await player.sees('Backup found');
  await player.press('Import');
  await player.sees(translated('The backup was imported.'));
});

test('a pen’s taps count beside the hand that holds it, and the hand’s do not', async () => {
  const player = await newPlayer(BOARD);
  const cells = await player.cells();
  const pen = { pointerType: 'pen' };
  await pointer(player, 'mousePressed', cells[0], pen);
  await player.touch('touchStart', cells[6]);
  await pointer(player, 'mouseReleased', cells[0], pen);
  await player.touch('touchEnd');
  expect(await player.chosen()).toEqual([cells[0].name]);

  await player.touch('touchStart', cells[6]);
  for (const type of ['mousePressed', 'mouseReleased']) await pointer(player, type, cells[1], pen);
  await player.touch('touchEnd');
  expect([await player.score(), await player.chosen()]).toEqual([10, []]);
});

test('a mouse’s other buttons neither pick, nor drop or double a pick', async () => {
  const player = await newPlayer(BOARD);
  const cells = await player.cells();
  for (const button of ['right', 'middle'])
    await player.page.mouse.click(cells[0].x, cells[0].y, { button });
  expect(await player.chosen()).toEqual([]);

  const { mouse } = player.page;
  await mouse.down();
  await mouse.down({ button: 'right' });
  await mouse.up();
  await mouse.up({ button: 'right' });
  expect(await player.chosen()).toEqual([cells[0].name]);

  await player.touch('touchStart', cells[1]);
  await mouse.click(5, 5, { button: 'right' });
  await player.touch('touchEnd');
  expect(await player.score()).toBe(10);
});

test.for([BOARD, '#/memory'])(
  'a palm picks nothing at %s, and holds up no tap',
  async (address) => {
    const player = await newPlayer(address);
    const cells = await player.cells();
    const palm = { x: cells[5].x, y: cells[5].y, radiusX: 70, radiusY: 60, id: 0 };
    await player.touch('touchStart', palm);
    await player.touch('touchEnd');
    expect([await player.labels(), await player.chosen()]).toEqual([
      cells.map(({ name }) => name),
      [],
    ]);

    const finger = { x: cells[0].x, y: cells[0].y, id: 1 };
    await player.touch('touchStart', palm);
    await player.touch('touchStart', palm, finger);
    await player.touch('touchMove', { ...palm, y: palm.y + 50 }, finger);
    await player.touch('touchEnd');
    const after = await player.cells();
    expect(after[0].width).toBe(cells[0].width);
    if (address === BOARD) expect(await player.chosen()).toEqual([cells[0].name]);
    else expect(after.map(({ holds }) => holds !== 'Face down').lastIndexOf(true)).toBe(0);
  },
);

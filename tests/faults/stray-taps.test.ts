import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { winningPairs } from '../browser/support/labels';
import { newPlayer } from '../browser/support/phones';
import { LOOKING_MS, until } from '../browser/support/player';
import { GAMES, enter, moveOnce } from './support/games';
import { goFromMenu } from './support/screens';

const SIZES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [1024, 768],
];
const sheetTitle = (player) => player.look('sheetTitle');

/** Double-taps a button, and expects its question to stand with the destructive answer elsewhere. */
async function expectQuestionToStand(player, name, title, answer) {
  const opener = await player.aim(name);
  await player.doubleTap(name);
  expect(await sheetTitle(player)).toBe(title);
  const danger = await player.aim(answer);
  expect(Math.abs(danger.y - opener.y), name).toBeGreaterThanOrEqual(
    (danger.height + opener.height) / 2,
  );
  expect(await player.look('clipped')).toEqual([]);
}

test.for(SIZES)('at %i × %i a double tap answers no question', async (size) => {
  const player = await newPlayer('#/journey/1', { size });
  await player.playPairs(1);
  await player.press('Pause');
  for (const name of ['Give up', 'Restart']) {
    await expectQuestionToStand(player, name, `${name}?`, name);
    await player.doubleTap('Cancel');
    expect(await sheetTitle(player)).toBe('Paused');
  }
  await player.go('#/setup/snake');
  await player.press('Wrap-around');
  await player.press('Start');
  await player.press('Up');
  await expectQuestionToStand(player, 'Restart', 'Restart?', 'Restart');
  await player.go('#/setup/snake');
  await expectQuestionToStand(player, 'Start', 'Discard your unfinished game?', 'Start the new');
  await player.go('#/settings');
  await expectQuestionToStand(player, 'Erase all', 'Erase all data?', 'Erase everything');
});

test.for(['arcade', 'mahjong', 'race', 'duel', 'charms', 'practice'])(
  'a double tap neither gives up nor discards a game of %s',
  async (slot) => {
    const player = await newPlayer(undefined, { size: SIZES[0] });
    await enter(player, slot);
    await moveOnce(player, GAMES[slot]);
    await player.press('Pause');
    await expectQuestionToStand(player, 'Give up', 'Give up?', 'Give up');
    await goFromMenu(player, `#/setup/${slot}`);
    await expectQuestionToStand(player, 'Start', 'Discard your unfinished game?', 'Start the new');
  },
);

test('a double tap on a card does not press what its screen has there', async () => {
  const player = await newPlayer('#/');
  await player.doubleTap('Journey');
  expect(new URL(player.page.url()).hash).toBe('#/journey');
});

/** Notes in the page when each touch begins, and when a sheet opens. */
function keepTimes() {
  window.times = { touches: [], sheets: [] };
  addEventListener('pointerdown', () => window.times.touches.push(Date.now()), true);
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    window.times.sheets.push(Date.now() - window.times.touches.at(-1));
    showModal.call(this);
  };
}

describe('a sheet that nobody asked for waits until the taps have stopped', () => {
  const clearFirstBoard = async (player) => {
    const cells = await player.cells();
    await player.tapAll(winningPairs(cells.slice(0, 36)).flat());
  };
  const turnThePhone = async (player) => {
    await player.press('Up');
    await player.resize([844, 390]);
  };

  test.for([
    ['Time’s up', '#/classic', (player) => player.playPairs(1), 150],
    ['Game over', '#/arcade', (player) => player.playPairs(1), 100],
    ['You finished in 1st place', '#/race', (player) => player.clearBoard(), 1],
    ['Game over', '#/memory', () => undefined, 50],
    ['Game over', '#/snake', (player) => player.press('Left'), 1],
    ['Paused', '#/snake', turnThePhone, 0.1],
    ['Paused', '#/duel', (player) => player.press('Pause'), 1],
    ['No moves left', '#/board/still/ABA-BAA', (player) => player.tapCells([1, 3], [2, 3]), 1],
    ['Player 1 wins the round', '#/duel', clearFirstBoard, 1],
  ])('%s at %s', async ([title, address, bringAbout, clockSpeed]) => {
    const player = await newPlayer(address, { clockSpeed, prepare: keepTimes });
    if (address === '#/race') await player.press('Props');
    if (['#/duel', '#/race'].includes(address)) await player.press('Start');
    await player.aim('Pause');
    await bringAbout(player);
    for (const end = Date.now() + 2500; Date.now() < end; await sleep(50)) {
      await player.tap({ x: 200, y: 3 });
    }
    await expect.poll(() => sheetTitle(player)).toBe(title);
    const quietMs = await player.page.evaluate('times.sheets');
    expect(quietMs).toEqual([expect.toSatisfy((ms) => ms >= LOOKING_MS - 5)]);
  });
});

test('keys answer a new sheet at once, but a held key does not', async () => {
  const player = await newPlayer('#/journey/1');
  const { keyboard } = player.page;
  await player.cells();
  await keyboard.down('Escape');
  await player.sees('Paused');
  await keyboard.down('Escape');
  await keyboard.up('Escape');
  await player.look('nextFrames');
  expect(await sheetTitle(player)).toBe('Paused');
  await keyboard.press('Enter');
  await player.seesNo('Paused');

  await expect.poll(() => player.look('focused')).toContain('row 1, column 1');
  for (let repeat = 0; repeat < 2; repeat++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  expect(await player.look('find', '[aria-selected=true]')).toHaveLength(1);
});

test('a shortcut is left to the browser, and arrows come back to the board', async () => {
  const player = await newPlayer('#/board/still/AB-AB');
  const { keyboard } = player.page;
  await expect.poll(() => player.look('focused')).toContain('row 1, column 1');
  await keyboard.down('Control');
  await keyboard.press('ArrowRight');
  await keyboard.up('Control');
  await player.page.mouse.click(200, 3);
  await keyboard.press('ArrowDown');
  await expect.poll(() => player.look('focused')).toContain('column 1');
});

test('a spread turns no card and steers no snake', async () => {
  const player = await newPlayer('#/memory');
  const cards = await player.cells();
  await player.spread(cards[0], cards[1], 25);
  expect(await player.labels()).toEqual(cards.map(({ name }) => name));

  await player.go('#/snake');
  await player.sees('to begin');
  await player.spread({ x: 170, y: 300 }, { x: 220, y: 300 }, 60);
  const { x, y } = await player.aim('Left');
  await player.page.mouse.click(x, y, { button: 'right' });
  await player.look('nextFrames');
  await player.sees('Swipe or press a direction to begin');
  await player.press('Down');
  await player.sees('The snake cannot go backwards');
});

test('VoiceOver’s tap, with no size and in the wrong place, presses its control once', async () => {
  const activate = (selector) => {
    const [control] = window.eyes.all(selector);
    const at = { bubbles: true, composed: true, cancelable: true, clientX: 0, clientY: 0 };
    const pointer = { ...at, width: 0, height: 0, pointerType: 'touch', isPrimary: true };
    for (const type of ['pointerdown', 'pointerup'])
      control.dispatchEvent(new PointerEvent(type, pointer));
    control.dispatchEvent(new MouseEvent('click', { ...at, detail: 1 }));
  };
  const player = await newPlayer('#/board/still/AABB');
  await player.cells();
  await player.page.evaluate(activate, '[role=gridcell]');
  expect(await player.look('find', '[aria-selected=true]')).toHaveLength(1);
  await player.page.evaluate(activate, '[aria-label=Pause]');
  await player.sees('Paused');
  await player.page.evaluate(activate, 'dialog .primary');
  await player.seesNo('Paused');

  await player.go('#/snake');
  await player.aim('Left');
  await player.page.evaluate(activate, '[aria-label=Left]');
  await player.seesNo('to begin');
});

test('a game holds back the edge swipe and overscroll, and its edge cells still play', async () => {
  const player = await newPlayer('#/classic', { size: [300, 844] });
  await player.page.evaluate(() => {
    window.cancelled = [];
    addEventListener('touchstart', (event) => window.cancelled.push(event.defaultPrevented));
  });
  const [first, , middle] = await player.cells();
  await player.tap(middle);
  await player.tap({ x: first.x - first.width / 2 + 2, y: first.y });
  expect(await player.page.evaluate('cancelled')).toEqual([false, true]);
  expect((await player.look('find', '[aria-selected=true]')).map(({ name }) => name)).not.toContain(
    middle.name,
  );
  expect(await player.page.evaluate('getComputedStyle(document.body).overscrollBehaviorY')).toBe(
    'none',
  );
});

test('a sheet adds to the history only after a tap, since Back would skip the game', async () => {
  const player = await newPlayer('#/journey/1');
  await player.playPairs(1);
  await player.open('#/journey/1');
  await player.sees('Paused');
  const entries = () => player.page.evaluate('history.length');
  const before = await entries();
  expect(await player.page.evaluate('history.state')).toBeNull();
  await player.press('Sound');
  await until(async () => (await entries()) === before + 1);
  await player.page.evaluate('history.back()');
  await player.seesNo('Paused');
  expect(await player.cells()).not.toEqual([]);
});

test('only the last direction of a countdown turns the snake', async () => {
  const player = await newPlayer('#/setup/snake');
  await player.press('Wrap-around');
  await player.press('Start');
  await player.press('Up');
  await player.press('Pause');
  await player.sees('Paused');
  for (const key of ['Enter', 'ArrowLeft', 'ArrowDown', 'ArrowRight'])
    await player.page.keyboard.press(key);
  const label = async () => (await player.look('find', 'canvas'))[0].name;
  await expect.poll(label).toContain('heading right');
});

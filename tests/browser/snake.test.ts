import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MAIN_PATH, newPlayer } from './support/phones';
import { until } from './support/player';

const LABEL =
  /^Snake, length (\d+), heading (\w+), head at row (\d+) column (\d+), apple at row \d+ column \d+$/;
/** Takes every direction, and is never a loop tight enough for the snake to bite itself. */
const ZIGZAG = ['right', 'down', 'right', 'down', 'left', 'down', 'left', 'up'];
const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
const WASD = { up: 'KeyW', right: 'KeyD', down: 'KeyS', left: 'KeyA' };
const PAD = { up: 'Up', right: 'Right', down: 'Down', left: 'Left' };
const STROKES = { up: [0, -60], right: [60, 0], down: [0, 60], left: [-60, 0] };

function readSnake(label) {
  const [, length, heading, row, column] = LABEL.exec(label);
  return { length: Number(length), heading, row: Number(row), column: Number(column) };
}

const field = (player) => until(async () => (await player.look('find', 'canvas[role=img]'))[0]);
const snake = async (player) => readSnake((await field(player)).name);
const heads = (player, direction) =>
  expect.poll(async () => (await snake(player)).heading).toBe(direction);

/** With wrap-around edges the snake lives however slow the machine is. */
async function newSafeGame(options) {
  const player = await newPlayer('#/setup/snake', options);
  await player.press('Wrap-around');
  await player.press('Start');
  await player.sees('Swipe or press a direction to begin.');
  await field(player);
  return player;
}

async function swipe(player, direction) {
  const { x, y } = await field(player);
  const [dx, dy] = STROKES[direction];
  await player.touch('touchStart', { x, y });
  await player.touch('touchMove', { x: x + dx, y: y + dy });
  await player.touch('touchEnd');
}

/** From now on, the page keeps each new label of the field in `labels`, with its time. */
function keepLabels() {
  const [canvas] = window.eyes.all('canvas');
  window.labels = [];
  new MutationObserver(() => {
    window.labels.push({ label: canvas.ariaLabel, at: Date.now() });
  }).observe(canvas, { attributeFilter: ['aria-label'] });
}

test('swipes, the pad, arrows and WASD all steer', MAIN_PATH, async () => {
  const player = await newSafeGame();
  const ways = [
    (direction) => swipe(player, direction),
    (direction) => player.press(PAD[direction]),
    (direction) => player.page.keyboard.press(ARROWS[direction]),
    (direction) => player.page.keyboard.press(WASD[direction]),
  ];
  for (const steer of ways) {
    for (const direction of ZIGZAG) {
      await steer(direction);
      await heads(player, direction);
    }
    // A new snake, because one that has grown could meet itself.
    await player.press('Restart');
    await player.sees('Restart?');
    await player.press('Restart');
    await player.sees('Swipe or press a direction to begin.');
  }
});

test('the controls are below the field, or at its left with directions as seen', async () => {
  const player = await newSafeGame();
  const controls = () => player.look('find', 'button');
  const upright = await field(player);
  expect((await controls()).map(({ name }) => name).sort()).toEqual([
    'Down',
    'Left',
    'Pause',
    'Restart',
    'Right',
    'Up',
  ]);
  expect(upright.width / 14).toBe(upright.height / 20);
  for (const { y, height } of await controls()) {
    expect(y - height / 2).toBeGreaterThan(upright.y + upright.height / 2);
  }

  await player.resize([844, 390]);
  await heads(player, 'left');
  const turned = await field(player);
  for (const { x, width } of await controls()) {
    expect(x + width / 2).toBeLessThan(turned.x - turned.width / 2);
  }
  await player.page.evaluate(keepLabels);
  await player.press('Down');
  const { label } = await until(() => player.page.evaluate('labels[0]'));
  const start = readSnake(turned.name);
  expect(readSnake(label)).toMatchObject({
    heading: 'down',
    row: start.row + 1,
    column: start.column,
  });
});

test('it waits, ignores the opposite direction and makes two quick turns in a row', async () => {
  const player = await newSafeGame({ scale: 2 });
  const { width } = await field(player);
  expect(await player.page.evaluate('eyes.all("canvas")[0].width')).toBe(2 * width);
  await player.page.evaluate(keepLabels);
  await player.press('Down');
  await sleep(300);
  expect(await snake(player)).toEqual({ length: 3, heading: 'up', row: 10, column: 8 });

  // In one task, so that no step can come between them. The third finds two turns waiting.
  await player.page.evaluate(() => {
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft']) {
      dispatchEvent(new KeyboardEvent('keydown', { key }));
    }
  });
  await until(() => player.page.evaluate('labels.length >= 3'));
  const steps = await player.page.evaluate('labels.slice(0, 3)');
  expect(steps.map(({ label }) => readSnake(label))).toMatchObject([
    { heading: 'right', row: 10, column: 9 },
    { heading: 'down', row: 11, column: 9 },
    { heading: 'down', row: 12, column: 9 },
  ]);
});

test.each([
  ['never', () => (window.requestAnimationFrame = () => 0)],
  [
    'at 250 Hz',
    () => {
      window.requestAnimationFrame = (draw) => setTimeout(draw, 4);
      window.cancelAnimationFrame = (id) => clearTimeout(id);
    },
  ],
])(
  'ten steps to the wall take a second and end the game, when frames come %s',
  async (_, prepare) => {
    const player = await newPlayer('#/snake', { prepare });
    await field(player);
    await player.page.evaluate(keepLabels);
    const began = Date.now();
    await player.press('Up');
    await player.sees(/Game over.* Time 0:01/);
    const steps = await player.page.evaluate('labels');
    expect(steps.map(({ label }) => readSnake(label).row)).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1]);
    expect(steps.at(-1).at - began).toBeGreaterThanOrEqual(900);
  },
);

test('an apple adds a segment and a point, and the best is kept for those options', async () => {
  const player = await newSafeGame();
  // Steered from within the page, which sees every step: up to the apple's row, then along it.
  await player.page.evaluate(() => {
    const [canvas] = window.eyes.all('canvas');
    const steer = () => {
      const [headRow, appleRow] = canvas.ariaLabel.match(/row \d+/g);
      const hasEaten = !canvas.ariaLabel.includes('length 3');
      const key = hasEaten ? 'Escape' : headRow === appleRow ? 'ArrowRight' : 'ArrowUp';
      if (hasEaten) watcher.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key }));
    };
    const watcher = new MutationObserver(steer);
    watcher.observe(canvas, { attributeFilter: ['aria-label'] });
    steer();
  });
  await player.sees('Paused');
  const { length } = await snake(player);
  expect(length).toBeGreaterThan(3);
  expect(await player.score()).toBe(length - 3);

  await player.press('Give up');
  await player.sees('Give up?');
  await player.press('Give up');
  await player.press('Start again');
  await player.sees(`Best ${length - 3}`);
  await player.press('Pause');
  await player.press('Options');
  await player.press('Fast');
  await player.press('Start');
  await player.sees('Swipe or press a direction to begin.');
  expect(await player.text()).not.toContain('Best');
});

test('a stalled frame never kills', async () => {
  const player = await newPlayer('#/snake');
  await field(player);
  await player.page.evaluate(() => {
    const stall = async () => {
      // Twice the time to the wall.
      for (const end = Date.now() + 2000; Date.now() < end;);
      await window.eyes.nextFrames();
      window.afterStall = window.eyes.all('canvas')[0].ariaLabel;
    };
    addEventListener('keydown', () => setTimeout(stall));
  });
  await player.page.keyboard.press('ArrowUp');
  const label = await until(() => player.page.evaluate('window.afterStall'));
  expect(readSnake(label).row).toBeGreaterThan(4);
  await player.sees('Game over');
});

test('a reload resumes the same snake after a countdown of three seconds', async () => {
  const player = await newSafeGame();
  await player.press('Right');
  await heads(player, 'right');
  await player.press('Pause');
  await player.sees('Paused');
  const { name } = await field(player);

  await player.reload();
  await player.sees('Paused');
  expect((await field(player)).name).toBe(name);
  await player.page.evaluate(keepLabels);
  await player.page.evaluate(() => {
    const count = window.eyes.all('resume-countdown')[0].shadowRoot.querySelector('[role=status]');
    window.counts = [];
    new MutationObserver(() => window.counts.push(count.textContent.trim())).observe(count, {
      childList: true,
    });
  });
  const resumed = Date.now();
  await player.press('Resume');
  const step = await until(() => player.page.evaluate('labels[0]'));
  expect(await player.page.evaluate('counts')).toEqual(['3', '2', '1', '']);
  expect(step.at - resumed).toBeGreaterThanOrEqual(3000);
  const { row, column } = readSnake(name);
  expect(readSnake(step.label)).toMatchObject({ row, column: (column % 14) + 1 });
});

test('no frame or clock runs while the game is paused', async () => {
  const prepare = () => {
    window.calls = 0;
    for (const name of ['requestAnimationFrame', 'setInterval']) {
      const schedule = window[name].bind(window);
      window[name] = (action, ms) => schedule((time) => (window.calls++, action(time)), ms);
    }
  };
  const player = await newSafeGame({ prepare });
  const calls = () => player.page.evaluate('calls');
  await player.press('Up');
  await expect.poll(calls).toBeGreaterThan(20);
  await player.page.keyboard.press('Escape');
  await player.sees('Paused');
  const atPause = await calls();
  await sleep(400);
  expect(await calls()).toBe(atPause);
});

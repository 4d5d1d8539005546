import { expect, test } from 'vitest';
import { CardPlayer, UNHURRIED } from './support/cards';
import { MAIN_PATH, newPlayer } from './support/phones';
import { showsBacks } from './support/pixels';
import { flatten, until } from './support/player';

async function faceUp(player) {
  const cells = await player.cells();
  return cells.flatMap(({ holds, remark }, place) =>
    holds === 'Face down' || remark ? [] : place,
  );
}

const mistakes = async (player) =>
  (await player.look('find', '[role=img][aria-label^=Mistakes]'))[0].name;

/** The painter's first frame gives the canvas its size, so attributes come in no fixed order. */
function paintedMarkup() {
  const { shadowRoot } = eyes.all('card-grid')[0];
  const canvas = shadowRoot.querySelector('canvas');
  if (canvas.width !== canvas.clientWidth) return undefined;
  return [...shadowRoot.querySelectorAll('*')].map(({ localName, attributes, textContent }) => ({
    localName,
    attributes: Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    textContent,
  }));
}

function recordNotes() {
  const { start } = OscillatorNode.prototype;
  window.notes = [];
  OscillatorNode.prototype.start = function (when) {
    window.notes.push(this.frequency.value);
    start.call(this, when);
  };
}

/** Above zero if the last two notes rose. */
async function lastInterval(player) {
  const [before, last] = await player.page.evaluate('notes.slice(-2)');
  return last - before;
}

/** The cards that the open sheet overlaps or that leave the screen. */
function hiddenCards() {
  const sheet = window.eyes.all('dialog[open]')[0].getBoundingClientRect();
  const isHidden = ({ left, right, top, bottom }) =>
    Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0 ||
    (right > sheet.left && left < sheet.right && bottom > sheet.top && top < sheet.bottom);
  return window.eyes
    .all('[role=gridcell]')
    .filter((cell) => isHidden(cell.getBoundingClientRect()))
    .map((cell) => cell.ariaLabel);
}

async function expectRevealed(player, count) {
  const faces = (await player.cells()).map(({ holds }) => holds);
  expect(faces).toHaveLength(count);
  expect(faces).not.toContain('Face down');
  expect(new Set(faces).size).toBe(count / 2);
  await expect.poll(() => player.page.evaluate(hiddenCards)).toEqual([]);
}

test('perfect memory wins twelve cards by touch, without a mistake', MAIN_PATH, async () => {
  const player = await newPlayer('#/memory', { ...UNHURRIED, prepare: recordNotes });
  expect(await player.labels()).toHaveLength(12);
  expect((await player.labels())[1]).toBe('Face down, row 1, column 2');
  expect(await player.secondsLeft()).toBe(60);
  expect(await mistakes(player)).toBe('Mistakes 0 of 5');

  await CardPlayer.byTouch(player).win();
  await player.sees('You won with a perfect memory!');
  await player.sees('Board cleared');
  expect(await lastInterval(player)).toBeGreaterThan(0);
  await player.press('Start again');
  await expect.poll(() => CardPlayer.byTouch(player).unmatched()).toHaveLength(12);
});

test('five avoidable misses lose, and the result hides no revealed card', async () => {
  const player = await newPlayer('#/memory', { ...UNHURRIED, prepare: recordNotes });
  const cards = CardPlayer.byTouch(player);
  for (const count of [0, 1, 2, 3, 4, 5]) {
    await cards.miss();
    await expect.poll(() => mistakes(player)).toBe(`Mistakes ${count} of 5`);
  }
  await player.sees('Game over Too many mistakes.');
  expect(await lastInterval(player)).toBeLessThan(0);
  for (const size of [
    [390, 844],
    [320, 568],
    [844, 390],
    [820, 1180],
    [1440, 900],
  ]) {
    await player.resize(size);
    await expectRevealed(player, 12);
  }
});

test('running out of time loses the largest board and reveals it', async () => {
  const player = await newPlayer('#/setup/memory', { clockSpeed: 20 });
  await player.press('5 × 6');
  await player.press('0:30');
  await player.press('Start');
  await player.sees('Game over Time ran out.');
  await expectRevealed(player, 30);
});

test('strict counts the first miss, and the time limit can be switched off', async () => {
  const player = await newPlayer('#/setup/memory', UNHURRIED);
  await player.press('Off', 'Time limit');
  await player.press('Strict');
  await player.press('Start');
  await CardPlayer.byTouch(player).miss();
  expect(await mistakes(player)).toBe('Mistakes 1 of 5');
  const bars = await player.look('find', '[role=progressbar]');
  expect(bars.map(({ name }) => name)).toEqual(['Pairs done']);
});

test('a third tap turns a miss back at once and begins the next try', async () => {
  const player = await newPlayer('#/memory', UNHURRIED);
  const cards = CardPlayer.byTouch(player);
  const [, second] = await cards.miss();
  await cards.press(second);
  expect(await faceUp(player)).toEqual([second]);

  await cards.press(second);
  expect(await faceUp(player)).toEqual([second]);

  const [first] = await cards.unmatched();
  await cards.turn(first);
  const other = (await cards.unmatched())[2];
  await cards.press(other);
  expect(await faceUp(player)).toEqual([other]);
});

test('face-down cards give nothing away: two deals make the same page', async () => {
  const player = await newPlayer('#/memory', UNHURRIED);
  const deals = [];
  while (deals.length < 2) {
    await expect.poll(() => faceUp(player)).toEqual([]);
    const faceDown = await until(() => player.page.evaluate(paintedMarkup));
    await player.giveUp();
    deals.push({ faceDown, faces: await player.labels() });
    await player.press('Start again');
  }
  expect(deals[0].faces).not.toEqual(deals[1].faces);
  expect(deals[0].faceDown).toEqual(deals[1].faceDown);
});

test('a miss turns back by itself and leaves no face on the screen', async () => {
  const player = await newPlayer('#/memory', { clockSpeed: 0.5 });
  const cards = CardPlayer.byTouch(player);
  let open;
  // Two cards may match by luck, and then the next two are tried.
  do {
    open = await cards.unmatched();
    await cards.turn(open[0]);
    await cards.press(open[1]);
    await expect.poll(() => faceUp(player)).toEqual([]);
  } while ((await cards.unmatched()).length < open.length);
  await showsBacks(
    player,
    (await player.cells()).filter(({ holds }) => holds === 'Face down'),
  );
});

test('a reload resumes the game and gives no free look', async () => {
  const player = await newPlayer('#/memory', UNHURRIED);
  const cards = CardPlayer.byTouch(player);
  await cards.findPair();
  const [first, second] = await cards.miss();
  await cards.press(first);
  const before = { labels: await player.labels(), mistakes: await mistakes(player) };

  const cells = await player.cells();
  await player.reload();
  await player.sees('Paused');
  expect(await player.look('find', '[role=gridcell]')).toEqual([]);
  // The rows that the sheet leaves in view.
  await showsBacks(
    player,
    cells.filter(({ row }) => row <= 2),
  );
  await player.press('Resume');
  expect({ labels: await player.labels(), mistakes: await mistakes(player) }).toEqual(before);

  // The card is still the first of its try, and what was seen before the reload still counts.
  await cards.turn(second);
  const count = Number(/\d/.exec(before.mistakes)[0]);
  expect(await mistakes(player)).toBe(`Mistakes ${count + 1} of 5`);
});

test('the background can be changed without leaving the game', async () => {
  const player = await newPlayer('#/memory', UNHURRIED);
  const pattern = () => player.page.evaluate('document.documentElement.style.cssText');
  await CardPlayer.byTouch(player).turn(0);
  await player.press('Pause');
  await player.press('Background');
  await player.press('Waves');
  await expect.poll(pattern).toContain('image/svg+xml');
  await player.press('Done');
  await player.press('Resume');
  expect(await faceUp(player)).toEqual([0]);
});

test('Memory can be won by keyboard alone', async () => {
  const player = await newPlayer('#/memory', UNHURRIED);
  const { keyboard } = player.page;
  const cells = await player.cells();
  let at = cells[0];
  const press = async (place) => {
    const { row, column } = cells[place];
    const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
    const keys = [
      ...steps(row - at.row, 'ArrowUp', 'ArrowDown'),
      ...steps(column - at.column, 'ArrowLeft', 'ArrowRight'),
    ];
    for (const key of keys) await keyboard.press(key);
    expect(await player.look('focused')).toContain(`row ${row}, column ${column}`);
    await keyboard.press(place % 2 ? 'Enter' : 'Space');
    at = cells[place];
  };
  await expect.poll(() => player.look('focused')).toBe(at.name);
  await new CardPlayer(() => player.labels(), press).win();
  await player.sees('Board cleared');
  await expect.poll(() => player.look('focused')).toBe('Start again');
});

test('Memory can be won from the accessibility tree alone, and speaks each card', async () => {
  const player = await newPlayer('#/memory', UNHURRIED);
  const nodes = async (role) =>
    (await player.accessibleNodes()).filter((node) => node.role === role);
  const spoken = async () => flatten((await nodes('status')).at(-1)).find(({ name }) => name).name;
  const cards = new CardPlayer(
    async () => (await nodes('gridcell')).map(({ name }) => name),
    async (place) => {
      const cell = await (await nodes('gridcell'))[place].elementHandle();
      await cell.evaluate((element) => element.click());
    },
  );
  await expect.poll(() => nodes('gridcell')).toHaveLength(12);

  const [first] = await cards.findPair();
  expect(await spoken()).toBe(`${cards.known.get(first)}. A match.`);
  const [, second] = await cards.miss();
  expect(await spoken()).toContain(`${cards.known.get(second)}. No match.`);
  await cards.win();
  await expect.poll(() => nodes('dialog')).toMatchObject([{ name: 'Board cleared' }]);
});

test('a card that is hidden again leaves no name in the page', async () => {
  const player = await newPlayer('#/memory');
  const cards = CardPlayer.byTouch(player);
  const spoken = () => player.page.evaluate('eyes.all("[aria-live]")[0].textContent.trim()');
  const [first] = await cards.miss();
  await expect.poll(() => faceUp(player)).toEqual([]);
  expect(await spoken()).toBe('');
  await cards.press(first);
  expect(await spoken()).not.toBe('');
  await player.press('Pause');
  await expect.poll(spoken).toBe('');
});

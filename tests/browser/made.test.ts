import { expect, test } from 'vitest';
import { MANGLES } from '../support/chat';
import { HEART, draw, shapeOf } from './support/drawing';
import { MAIN_PATH, newPlayer } from './support/phones';
import { addressOf, exportText, offeredText, paste, pasteBackup } from './support/texts';

const MESSAGE = '生日快乐, <b>Gran</b> 🎂';
const PROVED = 'It can be won';

const seesShape = (player, rows) => expect.poll(() => shapeOf(player)).toEqual(rows);

async function sentHeart() {
  const maker = await newPlayer('#/');
  for (const name of ['Make', 'Make a board']) await maker.press(name);
  await maker.sees('Draw a shape');
  await draw(maker, HEART);
  await maker.sees(`${PROVED} 34 tiles`);
  await paste(maker, 'Message', MESSAGE);
  await paste(maker, 'Title', 'For Gran');
  await maker.press('Send');
  return { maker, link: await offeredText(maker) };
}

test('Send takes its taps from the options that scroll beneath it', async () => {
  const player = await newPlayer('#/make');
  await player.tapCells([1, 1], [1, 2]);
  await player.sees('It can be won 2 tiles');
  await player.press('Movement');
  const send = await player.aim('Send');
  await player.page.evaluate((y) => {
    const { all } = globalThis.eyes;
    const [content] = all('[part=content]');
    const { top, bottom } = all('input', all('details[open]')[0])[1].getBoundingClientRect();
    content.scrollTop += (top + bottom) / 2 - y;
  }, send.y);
  await player.pressAt(send);
  await player.sees('Send this board');
});

test('a heart is drawn and sent, and shows its message once it is cleared', MAIN_PATH, async () => {
  const { maker, link } = await sentHeart();
  await expect.poll(() => maker.look('find', '[aria-label="QR code of the link"]')).toHaveLength(1);

  const friend = await newPlayer(addressOf(link));
  await friend.sees('For Gran Clear it to read the message.');
  await friend.press('Start');
  await seesShape(friend, HEART);
  await friend.playPairs(3);
  await friend.reload();
  await friend.press('Resume');
  expect(await friend.text()).not.toContain('生日');
  await friend.clearBoard();
  await friend.sees(MESSAGE);

  await friend.press('Challenge');
  await maker.open(addressOf(await offeredText(friend)));
  await maker.press('Start the race');
  await seesShape(maker, HEART);
});

test('a pasted board is kept, changed without its unread message, and backed up', async () => {
  const { link } = await sentHeart();
  const friend = await newPlayer('#/yours');
  await friend.press('Paste a link');
  await paste(friend, 'Paste a challenge link', MANGLES['a reply to a reply'](`Look: ${link}`));
  await friend.press('Keep');
  await friend.aim('Kept');
  await friend.press('Change it');
  await friend.sees(PROVED);
  await seesShape(friend, HEART);
  const fields = 'eyes.all("input[type=text]").slice(0, 2).map(({ value }) => value)';
  expect(await friend.page.evaluate(fields)).toEqual(['', 'For Gran']);
  await friend.go('#/settings');

  const other = await newPlayer('#/settings');
  await pasteBackup(other, await exportText(friend));
  await other.sees('My boards: 2');
  await other.press('Import');
  await other.sees('The backup was imported.');
  await other.go('#/yours');
  await other.sees(/For Gran \w+ \d+ For Gran Received/);
  await other.press('Remove For Gran');
  await other.press('Remove');
  await other.sees(/Paste a link For Gran Received/);
});

test('a link that was cut says so', async () => {
  const { maker, link } = await sentHeart();
  await maker.open(addressOf(link).slice(0, -9));
  await maker.sees('This link is cut short.');
});

test('the editor says what is in the way, and sends nothing until it is proved', async () => {
  const player = await newPlayer('#/make');
  await draw(player, ['###']);
  await player.sees('An odd tile');
  await player.press('Send');
  await draw(player, ['', '', '..#']);
  await player.sees(PROVED);
  expect(await player.look('sheetTitle')).toBeUndefined();

  await player.press('Stone');
  await draw(player, ['', '..#', '.#.#', '..#']);
  await player.sees('A walled-in tile');
  await player.press('Undo');
  await player.sees(PROVED);
  for (const name of ['Ice', 'Mirror']) await player.press(name);
  await draw(player, ['', '', '', '', '', '#']);
  const drawn = ['###....', '..*....', '.*#*...', '.......', '.......', '~.....~'];
  await seesShape(player, drawn);
  await player.sees('No way to win was found');
  await player.reload();
  await seesShape(player, drawn);
});

test('a typed character and a built-in shape each become a board that can be tried', async () => {
  const player = await newPlayer('#/make');
  for (const name of ['More', 'Shapes and letters']) await player.press(name);
  await paste(player, 'An initial', 'T');
  await player.press('Draw it');
  await player.sees(PROVED);
  const [top, ...stem] = (await shapeOf(player)).filter((row) => row.includes('#'));
  expect(top).toMatch(/#{6}/);
  expect(stem.at(-1)).toMatch(/^\.{2,}#{1,3}\.{2,}$/);

  await player.press('Heart', 'Shape');
  await expect.poll(async () => (await shapeOf(player))[0]).not.toBe(top);
  const [, tiles] = await player.sees(/It can be won (\d+) tiles/);
  await player.press('Try it');
  await player.sees(`Pairs 0 / ${tiles / 2}`);
  await player.clearBoard();
  await player.press('Back to the editor');
  await player.sees(PROVED);
});

test('faces that are placed by hand are judged by the solver', async () => {
  const player = await newPlayer('#/make');
  await player.press('Place pictures by hand');
  await player.press('Red apple');
  await draw(player, ['#', '.#']);
  await player.press('Banana');
  await draw(player, ['.#']);
  await player.press('Grapes');
  await draw(player, ['', '#']);
  await player.sees('An odd picture');
  await player.press('Banana');
  await draw(player, ['', '#']);
  await player.sees('This board is lost');
  await draw(player, ['..##']);
  await player.sees(PROVED);
});

test('a board is drawn, undone and sent by keyboard alone', async () => {
  const player = await newPlayer('#/make');
  const { keyboard } = player.page;
  const tabTo = async (name) => {
    while (!(await player.look('focused'))?.startsWith(name)) await keyboard.press('Tab');
  };
  await tabTo('Empty, row 1, column 1');
  for (const key of ['Enter', 'ArrowRight', 'Space', 'ArrowDown', 'Enter'])
    await keyboard.press(key);
  await seesShape(player, ['##.....', '.#.....']);
  await keyboard.down('Control');
  await keyboard.press('z');
  await keyboard.up('Control');
  await player.sees(`${PROVED} 2 tiles`);
  await tabTo('Send');
  await keyboard.press('Enter');
  expect(await offeredText(player)).toContain('#/made/');
});

import { expect, test } from 'vitest';
import { pictureNames } from '../../src/build/art/names';
import { samplesOf } from '../support/samples';
import { winningPairs } from './support/labels';
import { MAIN_PATH, newPhone, newPlayer } from './support/phones';
import { returningPlayer } from './support/stored';
import { addressOf, offeredText } from './support/texts';

const tableRows = async (player) =>
  player.page.evaluate(
    'eyes.all("tbody tr:not(figure *)").map((row) => row.innerText.trim().split(/\\s*\\t\\s*/))',
  );

async function startSmall(player) {
  await player.go('#/setup/mahjong');
  await player.press('6 × 12', 'Size');
  await player.press('Start');
  await player.sees('72 tiles left');
}

test(
  '144 tiles are cleared by touch, across a kill, and the win is ranked and sent',
  MAIN_PATH,
  async () => {
    const phone = await newPhone();
    const first = await phone.start('#/mahjong');
    const names = (await first.cells()).map(({ holds }) => holds);
    expect([names.length, new Set(names).size]).toEqual([144, 36]);
    expect(names.filter((name) => name === 'Flower' || name === 'Season')).toHaveLength(8);
    await first.playPairs(30);
    await first.sees('84 tiles left');
    const labels = await first.labels();
    // A second later, the last move has long been stored.
    const [time] = await first.sees(/\d+:\d\d/);
    await first.seesNo(time);
    await phone.kill();

    const player = await phone.start('#/mahjong');
    await player.press('Resume');
    expect(await player.labels()).toEqual(labels);
    await player.clearBoard();
    await player.sees(/Board cleared.*All by yourself.*1st place/);
    await player.press('Challenge');
    await player.go(addressOf(await offeredText(player)));
    await player.press('Start the race');
    expect((await player.cells()).map(({ holds }) => holds)).toEqual(names);
  },
);

test('the same deal comes again after a loss or a win, and help is listed apart', async () => {
  const player = await newPlayer('#/', { date: '2027-01-05T12:00' });
  await startSmall(player);
  const deal = await player.labels();
  const startSameAgain = async () => {
    await player.press('Start this deal again');
    await player.seesNo('Start this deal again');
    expect(await player.labels()).toEqual(deal);
  };
  await player.giveUp();
  await startSameAgain();
  await player.clearBoard();

  await startSameAgain();
  await player.press('Hint');
  await player.seesHint();
  await player.clearBoard();
  await player.sees(/With help\..*Top ten with help 1st place/);
  await player.press('Start a new deal');
  await player.sees('72 tiles left');
  expect(await player.labels()).not.toEqual(deal);

  await player.go('#/records');
  await player.sees('6 × 12 · Normal · With help');
  const row = ['1', expect.stringMatching(/^\d:\d\d$/), 'Jan 5, 2027'];
  expect(await tableRows(player)).toEqual([row, row]);
});

test('a set that Settings keeps does not replace the tiles, but letters do', async () => {
  const player = await newPlayer('#/settings');
  await player.press('Fruit', 'Pictures');
  await player.go('#/mahjong');
  expect((await player.labels()).join()).toContain('East wind');
  await player.go('#/settings');
  await player.press('Letters', 'Pictures');
  await player.go('#/mahjong');
  await player.press('Resume');
  expect((await player.labels()).join()).toContain('Digit 9');
});

test('Easy on the eyes, as an earlier release stored it, keeps the tiles', async () => {
  const settings = { ...samplesOf(2).sample('settings'), isEasyOnEyes: true };
  const player = await returningPlayer('#/mahjong', { settings });
  const faces = (await player.cells()).map(({ holds }) => holds);
  expect(pictureNames('en').mahjong).toEqual(expect.arrayContaining(faces));
  await player.go('#/settings');
  const isOn = async () =>
    (await player.accessibleNodes()).some(
      ({ name, checked }) => checked && name.startsWith('Easy on the eyes'),
    );
  await expect.poll(isOn).toBe(true);
});

test('Redo and the keys for Undo and Redo step through the pairs, also after a reload', async () => {
  const player = await newPlayer('#/board/down/AB09-AB09-CCDD');
  const positions = [await player.labels()];
  for (const pair of winningPairs(await player.cells(), 'down').slice(0, 2)) {
    await player.tapAll(pair);
    await expect.poll(() => player.labels()).not.toEqual(positions.at(-1));
    positions.push(await player.labels());
  }
  const { keyboard } = player.page;
  const chord = async (...keys) => {
    for (const key of keys) await keyboard.down(key);
    for (const key of keys) await keyboard.up(key);
  };
  const standsAt = (index) => expect.poll(() => player.labels()).toEqual(positions[index]);

  await chord('Control', 'z');
  await standsAt(1);
  await chord('Meta', 'z');
  await standsAt(0);
  await player.reload();
  await player.press('Resume');
  await player.press('Redo');
  await standsAt(1);
  await chord('Control', 'Shift', 'Z');
  await standsAt(2);
  await player.press('Redo');
  await player.sees('There is nothing to redo.');
});

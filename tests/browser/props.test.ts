import { expect, test } from 'vitest';
import { readMeter } from '../../src/games/link/race/meter';
import { comingAttacks } from '../../src/games/link/race/racer';
import { targetOf } from '../../src/games/link/race/standings';
import { duel } from '../../src/modes/duel/rules';
import { Table, race, request, winningMoves } from '../support/play';
import { findInRace } from '../support/race-player';
import { linkablePairs, winningPairs } from './support/labels';
import { newPlayer } from './support/phones';
import { keepSpeech, playerAt, tilesLeft } from './support/races';

const RACE = { league: 'silver', rivals: 1, paceMs: 2200 };

const said = (player) => player.page.evaluate('said.join(" ")');
const labelOf = ({ holds, row, column }) => `${holds}, row ${row}, column ${column}`;

/** Play time passes only while the page's `flows` is set, so that nothing depends on the machine's speed. */
function holdTime() {
  const realNow = performance.now.bind(performance);
  let [now, last] = [0, 0];
  // The countdown goes by a timer, and is hurried.
  const repeat = setInterval;
  globalThis.setInterval = (action, ms) => repeat(action, Math.min(ms, 200));
  performance.now = () => {
    const real = realNow();
    if (globalThis.flows) now += real - last;
    last = real;
    return now;
  };
}

/** Lets time pass until a text shows. */
async function passUntil(player, text) {
  await player.page.evaluate(async (wanted) => {
    performance.now();
    globalThis.flows = true;
    while (!globalThis.eyes.text().includes(wanted)) await new Promise(requestAnimationFrame);
    globalThis.flows = false;
  }, text);
}

async function resumedWhere(isWanted, options, field = RACE) {
  const prepare = `(${keepSpeech})(); (${holdTime})()`;
  const player = await playerAt(race, findInRace(field, isWanted), { prepare, ...options });
  await player.press('Resume');
  await player.cells();
  return player;
}

const isAboutToGet =
  (prop, isShielded = false) =>
  ([own]) =>
    comingAttacks(own)[0]?.prop === prop &&
    own.props.includes('shield') === isShielded &&
    !own.cloud &&
    own.tilesLeft > 20;

test('a cloud is announced, hides faces for a while, and its tiles can be played', async () => {
  const player = await resumedWhere(isAboutToGet('cloud'));
  await player.sees('Owl sent you a cloud!');
  const clear = await player.cells();
  expect(clear.map(({ holds }) => holds)).not.toContain('Cloud');

  await passUntil(player, 'A cloud hides some pictures.');
  const clouded = await player.cells();
  const isClouded = (cell) => clouded[clear.indexOf(cell)].holds === 'Cloud';
  const line = winningPairs(clear);
  const pairs = line.slice(0, line.findIndex((pair) => pair.some(isClouded)) + 1);
  const before = (await tilesLeft(player)).You;
  await player.tapAll(pairs.flat());
  expect(pairs.length).toBeGreaterThan(0);
  expect((await tilesLeft(player)).You).toBe(before - 2 * pairs.length);

  await passUntil(player, 'The cloud has lifted.');
  expect((await player.labels()).join()).not.toContain('Cloud');
  expect(await said(player)).toMatch(/sent you a cloud!.*A cloud hides.*linked.*has lifted/);
});

test.for([{ size: [390, 844] }, { size: [844, 390] }])(
  'a mirror flips left to right and takes no tap, at $size',
  async (options) => {
    const player = await resumedWhere(isAboutToGet('mirror'), options);
    const cells = await player.cells();
    const { column: columns } = cells.at(-1);
    const flipped = (cell) => ({ ...cell, column: columns + 1 - cell.column });
    const [first, second] = linkablePairs(cells).find((pair) =>
      pair.every((cell) => flipped(cell).column !== cell.column),
    );
    const before = (await tilesLeft(player)).You;

    await player.touch('touchStart', first);
    await passUntil(player, 'Your board has flipped.');
    expect((await player.labels()).sort()).toEqual(cells.map(flipped).map(labelOf).sort());
    await player.touch('touchEnd');
    expect(await player.chosen()).toEqual([labelOf(flipped(first))]);
    await player.tap(second);
    expect((await tilesLeft(player)).You).toBe(before - 2);
  },
);

test('the keyboard’s focus goes with its tile as a mirror flips the board', async () => {
  const player = await resumedWhere(isAboutToGet('mirror'));
  const cells = await player.cells();
  const tile = cells.find(({ holds, column }) => holds !== 'Empty' && column === 1);
  for (let row = 1; row < tile.row; row++) await player.page.keyboard.press('ArrowDown');
  await passUntil(player, 'Your board has flipped.');
  await player.page.keyboard.press('Enter');
  expect(await player.chosen()).toEqual([labelOf({ ...tile, column: cells.at(-1).column })]);
});

test('a shield stops an attack', async () => {
  const player = await resumedWhere(isAboutToGet('mirror', true));
  const labels = await player.labels();
  await player.press('Shield');
  await passUntil(player, 'Your shield stopped it.');
  expect(await player.labels()).toEqual(labels);
  expect(await said(player)).toContain('Your shield is up.');
});

test('a compass clears the chosen tile’s pair, and a later tap only says how to earn more', async () => {
  const player = await resumedWhere(([own]) => own.props[0] === 'compass' && !own.attacks.length);
  const [tile] = linkablePairs(await player.cells()).at(-1);
  const before = (await tilesLeft(player)).You;
  const compass = await player.aim('Compass');
  await player.tapAll([tile, compass, compass]);
  expect((await tilesLeft(player)).You).toBe(before - 2);
  expect(await player.labels()).toContain(labelOf({ ...tile, holds: 'Empty' }));
  await player.pressAt(compass);
  await player.sees('Pairs fill the meter');
});

test('a key throws an attack', async () => {
  const player = await resumedWhere(([own]) => own.props[0] === 'cloud' && !own.attacks.length);
  await player.page.keyboard.press('1');
  await player.sees('You sent Owl a cloud.');
});

test('the meter counts the pairs to a prop, which comes in its place', async () => {
  const player = await resumedWhere(
    ([own]) => !own.propsEarned && !own.attacks.length && readMeter(own)?.pairsToGo === 1,
  );
  await player.sees('1 more pair');
  const meter = await player.aim('Next prop');
  await player.playPairs(1);
  await player.sees(/You earned a.*\d+ more pairs/);
  const [, name] = /You earned a (\w+)/.exec(await player.text());
  const prop = await player.aim(name[0].toUpperCase() + name.slice(1));
  expect([prop.x, prop.y]).toEqual([meter.x, meter.y]);
});

/** With a cloud in hand, and Owl ahead of Hare and Panda. */
function readyToAim() {
  const isArmed = (racers) =>
    racers[0].props[0] === 'cloud' && !racers[0].attacks.length && targetOf(racers, 0) === 1;
  return resumedWhere(isArmed, {}, { ...RACE, rivals: 3 });
}

test('an attack goes to the rival who was tapped', async () => {
  const player = await readyToAim();
  await player.press('Aim at Panda');
  await expect.poll(() => said(player)).toContain('Your attacks go to Panda.');
  await player.press('Cloud');
  await player.sees('You sent Panda a cloud.');
});

test('the keyboard aims too, and a second press goes back to the leader', async () => {
  const player = await readyToAim();
  const { keyboard } = player.page;
  const aimed = async () => (await player.look('find', '[aria-pressed=true]'))[0]?.name;
  await expect.poll(() => player.look('focused')).toContain('row 1');
  await keyboard.down('Shift');
  await keyboard.press('Tab');
  await keyboard.up('Shift');
  await keyboard.press('Enter');
  await expect.poll(aimed).toBe('Aim at Panda');
  await keyboard.press('Enter');
  await expect.poll(aimed).toBeUndefined();
  await keyboard.press('1');
  await player.sees('You sent Owl a cloud.');
});

async function halvesOf(player) {
  const cells = await player.cells();
  return [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)];
}

test('a duel has sizes and a head start', async () => {
  const player = await newPlayer('#/duel');
  for (const choice of ['8 × 6', 'Player 2', 'Half', 'Props', 'Start']) await player.press(choice);
  const [near, far] = await halvesOf(player);
  const tilesIn = (half) => half.filter(({ holds }) => holds !== 'Empty').length;
  expect([near, far].map(tilesIn)).toEqual([48, 24]);
  expect(near[0].width).toBeGreaterThanOrEqual(44);
  await player.aim('Next prop');
});

/** A duel whose first player has just earned this prop. Not every board gives an attack. */
function duelWith(prop, seed = 1) {
  const table = new Table(duel, duel.create(request({ options: { hasProps: true } }, seed)));
  const moves = winningMoves(table.state[0]);
  while (!table.state[0].props[0]) table.play({ player: 0, move: moves.shift() });
  return table.state[0].props[0] === prop ? table.position : duelWith(prop, seed + 1);
}

test.for([
  ['Cloud', 'A cloud hides'],
  ['Mirror', 'has flipped'],
])('a duel’s %s reaches the other board', async ([prop, news]) => {
  const player = await playerAt(duel, duelWith(prop.toLowerCase()), { prepare: holdTime });
  await player.press('Resume');
  const [, far] = await halvesOf(player);
  await player.press(prop);
  await player.sees(`Player 1 sent you a ${prop.toLowerCase()}!`);
  await passUntil(player, news);
  const [, hit] = await halvesOf(player);
  expect(hit.map(({ name }) => name)).not.toEqual(far.map(({ name }) => name));
  expect(hit.map(({ x, y }) => [x, y])).toEqual(far.map(({ x, y }) => [x, y]));
});

import { expect, test } from 'vitest';
import { newPlayer } from '../browser/support/phones';
import { LOOKING_MS, until } from '../browser/support/player';
import { enter } from './support/games';

const TRAP = '#/board/still/ABA-BAA';

/** Taps a point twice, the second time once the first tap has had its effect. */
async function tapTwice(player, point, hasFollowed, gapMs = 200) {
  const first = Date.now() + LOOKING_MS;
  await player.tapAt(point, first);
  await until(hasFollowed);
  await player.tapAt(point, first + gapMs);
  await player.look('nextFrames');
}

test('a double tap spends one of Arcade’s shuffles, and two taps apart spend two', async () => {
  for (const [gapMs, left] of [
    [200, 1],
    [400, 0],
  ]) {
    const player = await newPlayer('#/arcade');
    await tapTwice(
      player,
      await player.aim('Shuffle'),
      () => player.aim('Shuffle 1 in stock'),
      gapMs,
    );
    await player.press('Pause');
    await player.sees('Paused');
    expect(await player.text()).toContain(`Shuffle ${left} in stock`);
  }
});

test('a hand that lands between the halves does not part a double tap', async () => {
  const player = await newPlayer('#/arcade');
  const shuffle = await player.aim('Shuffle');
  await tapTwice(player, shuffle, async () => {
    await player.tapAt({ x: 200, y: 3 }, Date.now());
    return player.aim('Shuffle 1 in stock');
  });
  await player.press('Pause');
  await player.sees(/Shuffle 1 in stock.*Paused/);
});

test('a double tap on Classic’s Shuffle pays once', async () => {
  const player = await newPlayer('#/classic');
  await player.playPairs(3);
  await player.sees('Score 24');
  await player.doubleTap('Shuffle');
  expect(await player.score()).toBe(16);
});

test.for([
  [360, 640],
  [390, 844],
  [844, 390],
])('at %i × %i a double tap on a dead end’s button does one thing', async (size) => {
  for (const name of ['Undo', 'Rewind', 'Shuffle']) {
    const player = await newPlayer(TRAP, { size });
    const pair = (await player.cells()).filter(({ column }) => column === 3);
    await player.tapAll(pair);
    await player.aim('Show me');
    let afterOne;
    await tapTwice(player, await player.aim(name), async () => {
      await player.seesNo('No moves left');
      return (afterOne = await player.labels());
    });
    expect([await player.labels(), await player.chosen()], name).toEqual([afterOne, []]);
  }
});

test.for(['classic', 'journey/1', 'arcade', 'mahjong', 'duel', 'memory', 'charms'])(
  'a double tap on Resume picks nothing in %s',
  async (slot) => {
    const player = await newPlayer();
    await enter(player, slot);
    const cells = await player.cells();
    await player.press('Pause');
    const resume = await player.aim('Resume');
    const isOnResume = ({ y, width }) => Math.abs(y - resume.y) < (resume.height + width) / 2 - 2;
    const { x, y } = cells.find(isOnResume);
    const reach = resume.height / 2 - 1;
    const point = { x, y: Math.max(resume.y - reach, Math.min(y, resume.y + reach)) };
    await tapTwice(player, point, () => player.cells());
    expect([await player.labels(), await player.chosen()]).toEqual([
      cells.map(({ name }) => name),
      [],
    ]);

    await player.tapAt(point, Date.now() + 3 * LOOKING_MS);
    await until(
      async () =>
        (await player.chosen()).length > 0 ||
        (await player.labels()).join() !== cells.map(({ name }) => name).join(),
    );
  },
);

/** A point of a button, and how far it lies inside another control. */
function nearest(button, control) {
  const along = (axis, side) => {
    const reach = button[side] / 2 - 4;
    const at = Math.max(button[axis] - reach, Math.min(control[axis], button[axis] + reach));
    return [at, control[side] / 2 - Math.abs(at - control[axis])];
  };
  const [[x, across], [y, down]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, depth: Math.min(across, down) };
}

test.for([
  ['#/', 'Start', '[role=gridcell]'],
  ['#/journey', 'Start level 1', '[aria-keyshortcuts=H]'],
])('at %s a double tap on %s does not reach the %s that comes under it', async (way) => {
  const [address, name, under] = way;
  const scout = await newPlayer(address);
  const start = await scout.aim(name);
  await scout.pressAt(start);
  const untouched = [await scout.labels(), []];
  const points = (await scout.look('find', under)).map((control) => nearest(start, control));
  const point = points.find(({ depth }) => depth > 4);

  const player = await newPlayer(address);
  const board = async () => [await player.labels(), await player.chosen()];
  await player.aim(name);
  await tapTwice(player, point, () => player.cells());
  expect(await board()).toEqual(untouched);

  await player.tapAt(point, Date.now() + 3 * LOOKING_MS);
  await expect.poll(board).not.toEqual(untouched);
});

test('two quick taps count as two on a tile and on Undo, and as one on Redo', async () => {
  const player = await newPlayer('#/board/still/AABBCCDD');
  const cells = await player.cells();
  await player.tapAll([cells[0], cells[0]]);
  expect(await player.chosen()).toEqual([]);
  await player.tapAll(cells.slice(0, 6));
  await player.sees('Pairs 3 / 4');
  const [undo, redo] = [await player.aim('Undo'), await player.aim('Redo')];
  await player.tapAll([undo, undo, undo]);
  await player.sees('Pairs 0 / 4');
  await tapTwice(player, redo, () => player.sees('Pairs 1 / 4'));
  expect(await player.text()).toContain('Pairs 1 / 4');
});

import { describe, expect, test } from 'vitest';
import { STONE } from '../../src/games/link/board/board';
import { newPlayer } from '../browser/support/phones';

const NOT_DEALT = 'The board could not be dealt.';
const TRAP = '#/board/still/ABA-BAA';
/** The thinker's code, both for the worker and for the page. */
const ALL_THINKER_CODE = /\/thinker-/;

async function playerWithout(missing, address) {
  const player = await newPlayer();
  player.site.missing = missing;
  await player.open(address);
  return player;
}

describe('with no thinker at all', () => {
  test('a puzzle says that it was not dealt, and is dealt on another try', async () => {
    const player = await playerWithout(ALL_THINKER_CODE, '#/puzzle');
    await player.sees(NOT_DEALT);
    expect(await player.look('buttons')).toEqual(['Try again', 'Menu']);
    player.site.missing = undefined;
    await player.press('Try again');
    expect(await player.cells()).toHaveLength(24);
  });

  test('a set-up says so, can be started again, and keeps its choices', async () => {
    const player = await playerWithout(ALL_THINKER_CODE, '#/free');
    await player.sees('The preview could not be dealt.');
    await player.press('Size');
    await player.press('4 × 6');
    await player.press('Start');
    await player.sees(NOT_DEALT);
    await player.press('Cancel');
    await player.seesNo(NOT_DEALT);
    await player.press('Start');
    await player.sees(NOT_DEALT);
    player.site.missing = undefined;
    await player.press('Try again');
    expect(await player.cells()).toHaveLength(24);
  });

  test('Hint, the solver’s replay and Rewind say so, and the game goes on', async () => {
    const player = await playerWithout(ALL_THINKER_CODE, TRAP);
    const dealt = await player.labels();
    await player.press('Hint');
    await player.sees('That did not work');
    await player.press('Pause');
    await player.press('Watch it solve');
    await player.sees(/Watch it solve.+That did not work.+Stop watching/);
    await player.press('Stop watching');
    await player.press('Resume');
    await player.tapCells([1, 3], [2, 3]);
    await player.sees(/No moves left That did not work/);

    player.site.missing = undefined;
    await player.press('Rewind');
    await player.sees('You can win from here');
    expect(await player.labels()).toEqual(dealt);
  });
});

test('the page answers for a worker that cannot start', async () => {
  const player = await playerWithout(/thinker-worker/, '#/puzzle');
  await player.cells();
  await player.press('Hint');
  await player.seesHint();
});

test('a worker that has died in silence ends in a message, and then the page deals', async () => {
  function killWorkers() {
    window.Worker = class extends Worker {
      constructor(...details) {
        super(...details);
        this.terminate();
      }
    };
  }
  const player = await newPlayer('#/setup/puzzle', { prepare: killWorkers, clockSpeed: 10 });
  await player.press('Start');
  await player.sees(NOT_DEALT);
  await player.press('Try again');
  await player.cells();
  await player.press('Hint');
  await player.seesHint();
});

test('Shuffle does not wait for a search that never ends, and old previews are dropped', async () => {
  // Each worker takes in the first such question and thinks about it for ever.
  function thinkForEver() {
    const ask = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question, ...rest) {
      this.isBusy ||= /judge|"many"/.test(JSON.stringify(question));
      if (!this.isBusy) ask.call(this, question, ...rest);
    };
    // The watchdog for a silent worker must not be what ends the wait.
    globalThis.setInterval = () => 0;
  }
  const player = await newPlayer('#/board/still/ABA*-BAA*', { prepare: thinkForEver });
  await player.tapCells([1, 3], [2, 3]);
  await player.sees('Looking for the last position');
  await player.press('Shuffle');
  await player.sees('Shuffled.');

  await player.go('#/setup/free');
  await player.press('Special tiles');
  await player.press('Many', 'Stones');
  await player.press('A few', 'Stones');
  const preview = () => player.page.evaluate('eyes.all("link-board")[0]?.board.cells');
  await expect.poll(preview).toContain(STONE);
});

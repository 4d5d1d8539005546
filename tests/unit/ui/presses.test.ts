import { expect, it } from 'vitest';
import { Presses } from '../../../src/ui/input/presses';
import { pass, useFakeTime } from '../../support/device';

useFakeTime();

const BOARDS = { first: {}, second: {} };
/** Capitals are cells of one board, `y` and `z` cells of another, and `t` a tool. `P` is a pen. */
const PLACES = { A: 0, B: 100, C: 200, P: 250, y: 300, z: 400, t: 500 };

/** Plays steps such as `A down`, `A +30`, `A up` or a wait, and lists what was tapped. */
async function tapsOf(script) {
  const [presses, taps, at] = [new Presses(), [], { ...PLACES }];
  for (const step of script.split(', ')) {
    const [name, action] = step.split(' ');
    const pointer = PLACES[name];
    if (!action) await pass(Number(name));
    else if (action === 'up') presses.up(pointer, { x: at[name], y: 0 }, Date.now());
    else if (action === 'cancel') presses.cancel(pointer);
    else if (action !== 'down') presses.move(pointer, { x: (at[name] += Number(action)), y: 0 });
    else {
      presses.down(
        pointer,
        { x: (at[name] = pointer), y: 0 },
        {
          pointerType: name === 'P' ? 'pen' : 'touch',
          board: name === 't' ? undefined : BOARDS[name < 'a' ? 'first' : 'second'],
          downAt: Date.now(),
          isOn: ({ x }) => Math.abs(x - pointer) < 50,
          tap: () => taps.push(name),
        },
      );
    }
  }
  return taps.join('');
}

it.each([
  ['a tap that slides a little', 'A down, A +20, A up', 'A'],
  ['a long press', 'A down, 3000, A up', 'A'],
  ['a finger that rests on a cell', 'A down, 6000, A up', ''],
  ['a hand that rests on two', 'A down, B down, 2000, A up, B up', ''],
  ['a tap while a hand that has rested drifts', 'A down, 1000, B down, A -40, B up, A up', 'B'],
  ['a pen beside the hand that holds it', 'A down, P down, A -40, P up, A up', 'P'],
  ['a hand that lands as the pen taps', 'P down, A down, P up, A up', 'P'],
  ['a pen on one board and a finger on the other', 'y down, P down, y up, P up', 'yP'],
  ['a drag, even back again', 'A down, A +80, A -80, A up', ''],
  ['thumbs that roll', 'A down, B down, A up, B up', 'AB'],
  ['a tap within a tap', 'A down, 60, B down, 60, B up, 100, A up', 'AB'],
  ['thumbs that slide a little apart', 'A down, B down, A -10, B +10, A up, B up', 'AB'],
  ['a spread', 'A down, B down, A -20, B +20, A up, B up', ''],
  ['a two-finger scroll', 'A down, B down, A +15, B +15, A +15, B +15, A up, B up', ''],
  ['thumbs that a jolt slides along', 'A down, B down, A +15, B +15, A up, B up', 'AB'],
  ['a thumb that rests alone on a tool', 't down, 3000, t up', ''],
  ['a pinch', 'A down, B down, A +20, B -20, B up, A up', ''],
  ['a spread from a finger that stays put', 'A down, B down, B +90, B up, A up', ''],
  ['a tap after a pinch', 'A down, B down, B +90, B up, C down, C up', 'C'],
  ['taps beside a resting thumb', 'A down, 1000, B down, B up, C down, C up, A up', 'BC'],
  [
    'taps beside a thumb that has just come to rest',
    'A down, B down, B up, C down, C up, A up',
    'BC',
  ],
  ['one tap beside it', 'A down, B down, B up, 400, A up', 'B'],
  ['a tap while a resting thumb drifts', 'A down, 1000, B down, B up, C down, A -60, C up', 'BC'],
  ['a thumb that rests on a tool', 't down, 1000, A down, A up, t up', 'A'],
  ['a tap that waits for a cancelled one', 'A down, B down, B up, A cancel', 'B'],
  ['two players, one of them slow', 'A down, 1000, y down, y up, z down, z up, A up', 'yzA'],
  ['two players who slide apart', 'A down, y down, A -20, y +20, A up, y up', 'Ay'],
])('%s', async (_, script, taps) => {
  expect(await tapsOf(script)).toBe(taps);
});

import { describe, expect, it } from 'vitest';
import { begin } from '../../../src/core/run';
import { classic } from '../../../src/modes/classic/rules';
import { duel } from '../../../src/modes/duel/rules';
import { memory } from '../../../src/modes/memory/rules';
import { snake } from '../../../src/modes/snake/rules';
import { decodeGame, encodeGame } from '../../../src/store/formats/saved-game';
import { MODES, Table, arcade, hint, pair, playAtRandom, sampleSetup } from '../../support/play';

const EXTRA_TIME = { type: 'extra-time' };

const saved = (mode, position) =>
  JSON.parse(JSON.stringify(encodeGame(mode, { id: 'game', stamp: 'tab.1', position })));

/** The path to each number, such as `shop.hintCoins`. */
const numbersIn = (terms) =>
  Object.entries(terms).flatMap(([key, value]) => {
    if (typeof value === 'object') return numbersIn(value).map((path) => `${key}.${path}`);
    return typeof value === 'number' ? [key] : [];
  });

function withTerm(terms, path, change) {
  const [key, inner] = path.split(/\.(.*)/);
  return { ...terms, [key]: inner ? withTerm(terms[key], inner, change) : change(terms[key]) };
}

const allRaised = (terms) =>
  numbersIn(terms).reduce((each, path) => withTerm(each, path, (value) => 2 * value + 1), terms);

describe.each(MODES)('the terms of $id', (mode) => {
  const termsFor = (setup) => allRaised(mode.game.termsFor(setup));
  const tuned = { ...mode, game: { ...mode.game, termsFor } };

  it('can be tuned for new runs, while an earlier run replays as before', async () => {
    const setup = await sampleSetup(mode);
    expect(begin(tuned.game, setup).state).not.toEqual(begin(mode.game, setup).state);
    for (const position of playAtRandom(mode, setup, 1)) {
      expect(decodeGame(tuned, saved(mode, position)).position).toEqual(position);
    }
  });

  it.each([-1, 2 ** 60, null, '1'])('are refused with any number at %j', async (value) => {
    const save = saved(mode, begin(mode.game, await sampleSetup(mode)));
    for (const path of numbersIn(save.run.terms)) {
      const terms = withTerm(save.run.terms, path, () => value);
      expect(decodeGame(mode, { ...save, run: { ...save.run, terms } }), path).toBe('damaged');
    }
  });
});

it.each([
  ['Classic with no countdown', classic, { countdown: undefined }],
  ['Arcade with no countdown', arcade, { countdown: undefined }],
  ['Arcade with no shuffle', arcade, { shuffleCost: undefined }],
  ['a duel with no shuffle', duel, { shuffleCost: undefined }],
])('refuses %s, which could not be played to a result', async (_, mode, change) => {
  const save = saved(mode, begin(mode.game, await sampleSetup(mode)));
  Object.assign(save.run.terms, change);
  expect(decodeGame(mode, save)).toBe('damaged');
});

describe('a run goes by its own terms, and by no constant:', () => {
  async function tableOf(mode, changes, terms) {
    const setup = { ...(await sampleSetup(mode)), ...changes };
    return new Table(mode, setup, { ...mode.game.termsFor(setup), ...terms });
  }

  it('Classic’s prices, points and seconds', async () => {
    const table = await tableOf(
      classic,
      { board: 'AABB' },
      {
        countdown: { limitMs: 50_000, timer: 'normal', pairRefundMs: 7000 },
        shop: {
          startCoins: 20,
          hintCoins: 4,
          extraTimeCoins: 9,
          extraTimeMs: 3000,
          secondsPerCoin: 10,
        },
        pairPoints: 100,
        comboPoints: 1000,
        comboWindowMs: 10_000,
      },
    );
    table.wait(20_000).play(hint(0, 1), pair(0, 1), EXTRA_TIME);
    expect(table.state).toMatchObject({ coins: 7, deadline: { own: 60_000 } });
    table.wait(10_000).play(pair(2, 3));
    expect(table.state).toMatchObject({ timeBonus: 37, score: 1237, coins: 10 });
  });

  it('Arcade’s rewards, extra time and dead ends', async () => {
    const stock = { hint: 6, shuffle: 0, 'extra-time': 1 };
    const table = await tableOf(
      arcade,
      { board: 'ABA-BAA', stock },
      {
        countdown: { limitMs: 50_000, timer: 'normal', pairRefundMs: 0 },
        comboRewards: { hint: 1, shuffle: 9, 'extra-time': 9 },
        mostInStock: 7,
        extraMs: 1000,
        deadEndMs: 30_000,
        sparedMs: 28_000,
      },
    );
    table.play(EXTRA_TIME, pair(2, 5), { type: 'shuffle', board: 'AA.-BB.' });
    expect(table.state).toMatchObject({ stock: { hint: 7 }, deadline: { own: 28_000 } });
  });

  it('how props are earned, and what a cloud does', async () => {
    const board = 'AABBCCDDEEFFGGHHIIJJ';
    const table = await tableOf(
      duel,
      { board, favoured: 'nobody' },
      {
        meter: { pairFill: 10, comboFill: 10 },
        warningMs: 10,
        cloudMs: 500,
        cloudedShare: 1,
      },
    );
    table.play({ player: 0, move: pair(0, 1) }, { player: 0, move: pair(2, 3) });
    expect(table.state[0].propsEarned).toBe(2);
    const state = table.state.with(0, { ...table.state[0], props: ['cloud'] });
    table.position = { ...table.position, state };
    table.play({ player: 0, move: { type: 'prop', slot: 0 } }).wait(10);
    expect(table.state[1].cloud).toMatchObject({ until: 510, places: { length: 20 } });
  });

  it('how long a miss is shown in Memory', async () => {
    const table = await tableOf(memory, { cards: [0, 1, 0, 1] }, { missShownMs: 4000 });
    expect(table.play(0, 1).wait(3999).state.turned).toEqual([0, 1]);
    expect(table.wait(1).state.turned).toEqual([]);
  });

  it('how many turns may wait in Snake', async () => {
    const table = await tableOf(snake, {}, { maxWaitingTurns: 3 });
    expect(table.play('left', 'up', 'right').allows('down')).toBe(false);
  });
});

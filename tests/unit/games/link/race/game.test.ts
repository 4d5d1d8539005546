import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { cellAt, isTile } from '../../../../../src/games/link/board/board';
import { deadEndShuffle, ownRun, racingGame } from '../../../../../src/games/link/race/game';
import { readMeter } from '../../../../../src/games/link/race/meter';
import { PROPS } from '../../../../../src/games/link/race/props';
import { RACING_TERMS, withFormerRacingTerms } from '../../../../../src/games/link/race/terms';
import {
  overtakenBy,
  shownStandings,
  standings,
} from '../../../../../src/games/link/race/standings';
import { writeChallenge } from '../../../../../src/games/link/challenge/write-challenge';
import { findChallenges } from '../../../../../src/modes/challenge/find-challenges';
import { Table, UNDO, hint, pair } from '../../../../support/play';

const { cloudMs, warningMs } = RACING_TERMS;
const BOARD = range(7)
  .map(() => 'AABBCCDD')
  .join('-');

/** Three racers, each with the props that are handed to them. */
class Race extends Table {
  constructor({ holding = [], terms, ...setup } = {}) {
    const game = racingGame(
      ({ board }) => [board, board, board],
      () => 'playing',
    );
    super(
      { game },
      { board: BOARD, rule: 'still', pictures: 'fruit', hasProps: true, ...setup },
      terms,
    );
    const state = this.state.map((racer, player) => ({
      ...racer,
      props: [holding[player]?.[0], holding[player]?.[1]],
    }));
    this.position = { ...this.position, state };
  }

  nextPair(player) {
    const place = this.state[player].board.cells.findIndex(isTile);
    return pair(place, place + 1);
  }

  pairs(player, count, gapMs = 4000) {
    for (let done = 0; done < count; done++)
      this.wait(gapMs).play({ player, move: this.nextPair(player) });
    return this;
  }

  use(player, slot = 0, more = {}) {
    return this.play({ player, move: { type: 'prop', slot, ...more } });
  }

  mayUse(player, slot = 0, more = {}) {
    return this.allows({ player, move: { type: 'prop', slot, ...more } });
  }

  get attacked() {
    return this.state.map(({ attacks }) => attacks.length);
  }
}

describe('places', () => {
  it('go by tiles left, and then to whoever got there first', () => {
    const race = new Race().pairs(2, 1).pairs(1, 1);
    expect(standings(race.state)).toEqual([2, 1, 0]);
    const before = race.pairs(0, 1).state;
    expect(standings(before)).toEqual([2, 1, 0]);
    expect(overtakenBy(0, before, race.pairs(0, 1).state)).toEqual([2, 1]);
    expect(overtakenBy(0, race.state, race.pairs(0, 1).state)).toEqual([]);
  });

  it('show a player last before their first pair, unless they have a head start', () => {
    const { state } = new Race();
    expect(shownStandings(state, 1)).toEqual([0, 2, 1]);
    expect(shownStandings(state.with(1, { ...state[1], tilesLeft: 30 }), 1)).toEqual([1, 0, 2]);
  });
});

describe('a racer', () => {
  it.each([UNDO, hint(2, 3), { type: 'help' }, { type: 'shuffle', board: BOARD }])(
    'has no $type',
    (move) => expect(new Race().pairs(0, 1).allows({ player: 0, move })).toBe(false),
  );

  it('must be in the race', () => {
    expect(new Race().allows({ player: 3, move: pair(0, 1) })).toBe(false);
  });

  it('gets the same shuffle at a dead end however often the race is loaded', () => {
    const stuck = () =>
      new Race({ board: 'ABCDE-BADCE', seed: 7 }).play({ player: 1, move: pair(4, 9) });
    const race = stuck();
    expect(deadEndShuffle(race.state)).toEqual(deadEndShuffle(stuck().state));
    expect(race.state[1].isDeadEnd).toBe(true);
    race.play(deadEndShuffle(race.state));
    expect(deadEndShuffle(race.state)).toBeUndefined();
  });
});

describe('props', () => {
  const held = (race) => race.state[0].props.filter(Boolean).length;

  /** The pairs at which the first racer's props come, if each is spent at once. */
  function earnedAt(race, gapMs) {
    return range(race.state[0].tilesLeft / 2).flatMap((pair) => {
      const [first, ...others] = race.pairs(0, 1, gapMs).state;
      const state = [{ ...first, props: [undefined, undefined] }, ...others];
      race.position = { ...race.position, state };
      return first.props[0] ? { pair: pair + 1, prop: first.props[0] } : [];
    });
  }
  const pairsOf = (earned) => earned.map(({ pair }) => pair);

  it('come twice on a board, and sooner with combos', () => {
    expect(pairsOf(earnedAt(new Race(), 9000))).toEqual([13, 25]);
    expect(pairsOf(earnedAt(new Race(), 500))).toEqual([10, 19]);
  });

  it.each([6, 8, 10])('come twice on a board of %i rows too, at any pace', (rows) => {
    const board = Array(rows).fill('AABBCCDD').join('-');
    for (const gapMs of [500, 9000]) expect(earnedAt(new Race({ board }), gapMs)).toHaveLength(2);
  });

  it('come when the meter said that they would', () => {
    const race = new Race();
    const toGo = range(13).map(() => readMeter(race.pairs(0, 1).state[0]).pairsToGo);
    expect(toGo).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 12]);
    expect(held(race)).toBe(1);
    expect(readMeter(race.pairs(0, 12).state[0])).toBeUndefined();
  });

  it('wait in a full meter while both slots are taken', () => {
    const race = new Race({ holding: [['cloud', 'mirror']] }).pairs(0, 26).use(0, 1);
    expect(readMeter(race.state[0])).toEqual({ share: 1, pairsToGo: 1 });
    expect(held(race.pairs(0, 1))).toBe(2);
  });

  it('are not earned when they are switched off', () => {
    expect(earnedAt(new Race({ hasProps: false }), 500)).toEqual([]);
  });

  it('come from combos alone in a race from before the meter', () => {
    const former = () => new Race({ terms: withFormerRacingTerms({ setup: {} }).terms });
    expect(pairsOf(earnedAt(former(), 500))).toEqual([3, 8, 13, 18, 23]);
    expect(earnedAt(former(), 3001)).toEqual([]);
    expect(readMeter(former().pairs(0, 4, 500).state[0])).toEqual({ share: 0.2, pairsToGo: 4 });
  });

  it('come as one of each in every four', () => {
    const terms = { ...RACING_TERMS, meter: { pairFill: 5, comboFill: 5 } };
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const earned = earnedAt(new Race({ seed, terms }), 500).map(({ prop }) => prop);
        expect(earned.sort()).toEqual([...PROPS].sort());
      }),
      { numRuns: 20 },
    );
  });

  it('keep their slots, so that a double tap spends one', () => {
    const race = new Race({ holding: [['cloud', 'mirror']] }).use(0, 0);
    expect(race.state[0].props).toEqual([undefined, 'mirror']);
    expect(race.mayUse(0, 0)).toBe(false);
  });
});

describe('an attack', () => {
  const armed = () => new Race({ holding: [['cloud'], ['mirror'], ['cloud']] });

  it('goes to the leader, and the leader’s own to the second', () => {
    const race = armed().pairs(1, 2).pairs(2, 1);
    expect(race.use(0).attacked).toEqual([0, 1, 0]);
    expect(race.use(1).attacked).toEqual([0, 1, 1]);
  });

  it('goes where it is aimed', () => {
    expect(armed().pairs(1, 2).use(0, 0, { target: 2 }).attacked).toEqual([0, 0, 1]);
  });

  it.each([0, 2, 7])('goes to the leader if aimed at %i, who is no rival in the race', (target) => {
    expect(armed().pairs(2, 28).use(0, 0, { target }).attacked).toEqual([0, 1, 0]);
  });

  it('passes over those who have finished, and is kept when nobody is left', () => {
    const race = armed().pairs(1, 28);
    expect(race.mayUse(1)).toBe(false);
    expect(race.use(0).attacked).toEqual([0, 0, 1]);
    expect(race.pairs(0, 28).mayUse(2)).toBe(false);
  });

  it('lands after a warning of over a second, and leaves the board as it was', () => {
    const race = armed().use(1);
    const { board } = race.state[0];
    expect(warningMs).toBeGreaterThanOrEqual(1000);
    expect(race.wait(warningMs - 1).state[0].isMirrored).toBe(false);
    expect(race.wait(1).state[0].isMirrored).toBe(true);
    expect(race.state[0].board).toBe(board);
  });

  it('clouds some tiles for a few seconds, and they can still be played', () => {
    const race = armed().pairs(0, 1).use(2).wait(warningMs);
    const { cloud, board } = race.state[0];
    expect(cloud.places).toHaveLength(19);
    expect(cloud.places.every((place) => isTile(cellAt(board, place)))).toBe(true);
    const left = cloud.places[0] - (cloud.places[0] % 2);
    race.play({ player: 0, move: pair(left, left + 1) });
    expect(race.wait(cloudMs - 1).state[0].cloud).toBe(cloud);
    expect(race.wait(1).state[0].cloud).toBeUndefined();
  });

  it.each([false, true])('is stopped by one shield, raised: %s', (isRaised) => {
    const race = new Race({ holding: [['shield'], ['mirror', 'mirror']] }).use(1, 0);
    if (isRaised) expect(race.use(0).state[0].props).toEqual([undefined, undefined]);
    expect(race.wait(warningMs).state[0]).toMatchObject({
      isMirrored: false,
      isShielded: false,
      props: [undefined, undefined],
    });
    expect(race.use(1, 1).wait(warningMs).state[0].isMirrored).toBe(true);
  });

  it('finds only one shield raised', () => {
    expect(new Race({ holding: [['shield', 'shield']] }).use(0, 0).mayUse(0, 1)).toBe(false);
  });
});

describe('a compass', () => {
  it('clears a pair that links, and adds nothing to the combo', () => {
    const race = new Race({ holding: [['compass']] }).pairs(0, 2, 500);
    expect(race.mayUse(0)).toBe(false);
    expect(race.mayUse(0, 0, { pair: [5, 6] })).toBe(false);
    expect(race.use(0, 0, { pair: [4, 5] }).state[0]).toMatchObject({
      tilesLeft: 50,
      combo: { length: 2 },
      props: [undefined, undefined],
    });
  });

  it('is help in the challenge link of that board', () => {
    const race = new Race({ holding: [['compass']] }).use(0, 0, { pair: [0, 1] }).pairs(0, 27);
    const [{ rival }] = findChallenges(
      `#/challenge/${writeChallenge(ownRun(race.position, 0), '')}`,
    );
    expect(rival).toMatchObject({ helped: true, timeMs: 27 * 4000 });
  });
});

import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { begin, makeMove } from '../../../../src/core/run';
import { decodeGame, encodeGame } from '../../../../src/store/formats/saved-game';
import { readVersioned } from '../../../../src/store/formats/upgrade';

describe('a chain of upgrades', () => {
  const format = {
    upgrades: [
      (data) => ({ seconds: v.parse(v.number(), data.minutes) * 60 }),
      (data) => ({ ms: data.seconds * 1000 }),
    ],
    schema: v.object({ version: v.number(), ms: v.number() }),
  };

  it.each([
    [
      { version: 1, minutes: 2 },
      { version: 3, ms: 120_000 },
    ],
    [
      { version: 2, seconds: 2 },
      { version: 3, ms: 2000 },
    ],
    [
      { version: 3, ms: 2 },
      { version: 3, ms: 2 },
    ],
    [{ version: 4, ms: 2 }, 'newer'],
    [{ version: 1, minutes: 'two' }, 'damaged'],
    [{ version: 3, seconds: 2 }, 'damaged'],
    [{ version: 0, minutes: 2 }, 'damaged'],
    [{ version: 1.5, minutes: 2 }, 'damaged'],
    [{ version: '1', minutes: 2 }, 'damaged'],
    [null, 'damaged'],
  ])('reads %j as %j', (data, expected) => {
    expect(readVersioned(format, Object.freeze(data))).toEqual(expected);
  });

  it('does not take a fault in a step for damage', () => {
    const upgrades = [(data) => data.missing.field];
    expect(() => readVersioned({ ...format, upgrades }, { version: 1 })).toThrow(TypeError);
  });
});

describe('a game that changes between releases', () => {
  /** The first release adds any number to a total. */
  const first = {
    id: 'sum',
    setupSchema: v.object({ from: v.number() }),
    moveSchema: v.number(),
    game: {
      termsFor: () => ({}),
      termsSchema: v.object({}),
      start: ({ from }) => ({ total: from }),
      play: ({ total }, move) => ({ total: total + move }),
      advance: (state) => state,
      status: () => 'playing',
    },
  };

  /** The second renames a field, wraps its moves, and doubles each number but refuses 13. */
  const second = {
    ...first,
    setupSchema: v.object({ base: v.number() }),
    moveSchema: v.object({ add: v.number() }),
    upgrades: [(run) => ({ ...run, setup: { base: run.setup.from } })],
    game: {
      ...first.game,
      termsFor: () => ({ times: 2, refused: 13 }),
      termsSchema: v.object({ times: v.number(), refused: v.optional(v.number()) }),
      upgrades: [
        (run) => ({
          ...run,
          terms: { times: 1 },
          moves: run.moves.map(({ at, move }) => ({ at, move: { add: move } })),
        }),
      ],
      start: ({ base }, terms) => ({ total: base, terms }),
      play: ({ total, terms }, { add }) =>
        add === terms.refused ? undefined : { total: total + terms.times * add, terms },
    },
  };

  const saved = (mode, position) => encodeGame(mode, { id: 'game', stamp: 'tab.1', position });
  const oldSave = saved(first, makeMove(first.game, begin(first.game, { from: 1 }), 13));

  it('upgrades an old run, and plays it on on the terms that it began with', () => {
    const { position } = decodeGame(second, oldSave);
    expect(position.state.total).toBe(14);
    const later = saved(second, makeMove(second.game, position, { add: 13 }));
    expect(decodeGame(second, later).position.state.total).toBe(27);
  });

  it('gives a new run the new terms, which the old release leaves alone', () => {
    const position = makeMove(second.game, begin(second.game, { base: 1 }), { add: 2 });
    expect(decodeGame(second, saved(second, position)).position.state.total).toBe(5);
    expect(decodeGame(first, saved(second, position))).toBe('newer');
  });
});

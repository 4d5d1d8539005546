import { beforeAll, describe, expect, test } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { checked } from '../../../../../src/core/schemas';
import { countTiles } from '../../../../../src/games/link/board/board';
import { formatBoard } from '../../../../../src/games/link/board/notation';
import { CHARMS } from '../../../../../src/games/link/charms/charms';
import { dealCharms, startingBoard } from '../../../../../src/games/link/charms/dealer';
import { charmsGame, needsSlot } from '../../../../../src/games/link/charms/game';
import { conditionsOf } from '../../../../../src/games/link/charms/hand';
import { contrastOn } from '../../../../../src/games/link/charms/lesson';
import { linksOn } from '../../../../../src/games/link/charms/moves';
import { newRun } from '../../../../../src/games/link/charms/new-run';
import { RANKS, usualTarget } from '../../../../../src/games/link/charms/ranks';
import { achievementOf, orderOf } from '../../../../../src/games/link/charms/state';
import { termsOfRank, termsSchema } from '../../../../../src/games/link/charms/terms';
import { charmsMode } from '../../../../../src/modes/charms/rules';
import { held } from '../../../../support/charm-boards';
import { nearestPair, richestPair } from '../../../../support/charm-players';
import { Table, UNDO } from '../../../../support/play';

const link = (pair) => ({ type: 'link', pair });
const [SHUFFLE, REDRAW, PASS] = ['shuffle', 'redraw', 'pass'].map((type) => ({ type }));

class RunTable extends Table {
  constructor(seed = 1, rank = 1, terms = undefined) {
    super(charmsMode, newRun(seed, rank), terms);
  }

  get board() {
    return this.state.now.play.board;
  }

  get offers() {
    return this.state.now.offer.charms;
  }

  deal() {
    return this.play({ type: 'deal', ...dealCharms(orderOf(this.state)) });
  }

  winBoard() {
    this.deal();
    for (const pair of this.state.now.play.deal.line)
      if (this.state.now.phase === 'board') this.play(link(pair));
    return this;
  }

  take(charm = this.offers[0]) {
    const inPlaceOf = needsSlot(this.state, charm) ? this.state.hand[0].id : undefined;
    return this.play({ type: 'take', charm, inPlaceOf });
  }
}

describe('a board', () => {
  test('is lost when its tenth link misses the target, and the run with it', () => {
    const table = new RunTable().deal();
    for (const left of range(10).toReversed()) {
      expect(table.status).toBe('playing');
      expect(table.play(link(nearestPair(table.board))).board.linksLeft).toBe(left);
    }
    expect(table.status).toBe('lost');
    expect(table.outcome).toMatchObject({
      category: 'charms/1',
      won: false,
      score: table.board.score,
    });
  });

  test('ends as soon as the target is reached, and its spare links earn tools and points', () => {
    const table = new RunTable();
    const dealt = dealCharms(orderOf(table.state));
    table.play({ type: 'deal', ...dealt, target: 10 }, link(dealt.line[0]));
    expect(table.state).toMatchObject({
      banked: table.board.score + 9,
      stock: { undo: 3, redraw: 2, shuffle: 2 },
      now: { phase: 'offer', offer: { earned: ['undo', 'redraw', 'shuffle'] } },
    });
  });

  test('is refused unless its line reaches its target', () => {
    const table = new RunTable();
    const dealt = { type: 'deal', ...dealCharms(orderOf(table.state)) };
    const changes = [{}, { target: 9999 }, { line: dealt.line.slice(0, 2) }, { line: [[0, 0]] }];
    expect(changes.map((change) => table.allows({ ...dealt, ...change }))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  test('shuffles itself for free at a dead end', () => {
    const table = new RunTable();
    const board = 'AA****-***BC*-***CB*-******-******-******-******-******';
    table.play({ type: 'deal', board, gilded: [], target: 1, line: [[0, 1]] });
    // The line's one link would win, so the target is put out of its reach.
    table.state.now.play.deal.target = 50;
    table.play(link([0, 1]));
    expect(linksOn(table.board).length).toBeGreaterThan(0);
    expect([countTiles(table.board.tiles), table.state.stock.shuffle]).toEqual([4, 1]);
  });
});

describe('the tools', () => {
  test('Undo gives back the board, the link, the score and what charms earned, while it lasts', () => {
    const table = new RunTable().winBoard().take().deal();
    const { stock, hand } = table.state;
    const start = table.board;
    expect(table.allows(UNDO)).toBe(false);
    for (const left of range(stock.undo).toReversed()) {
      table.play(link(richestPair(start)), UNDO);
      expect([table.board, table.state.hand, table.state.stock.undo]).toEqual([start, hand, left]);
    }
    expect(table.play(link(richestPair(start))).allows(UNDO)).toBe(false);
  });

  test('Shuffle moves the same tiles, the same way every time, and uses no link', () => {
    const [first, second] = range(2).map(() => new RunTable().deal());
    const before = formatBoard(first.board.tiles);
    const [after, again] = [first, second].map((table) =>
      formatBoard(table.play(SHUFFLE).board.tiles),
    );
    expect(after).not.toBe(before);
    expect([again, [...after].sort(), first.board.linksLeft]).toEqual([
      after,
      [...before].sort(),
      10,
    ]);
    expect(first.allows(SHUFFLE)).toBe(false);
  });

  test('new offers never repeat one, and passing earns them', () => {
    const table = new RunTable().winBoard();
    const seen = [...table.offers];
    while (table.state.stock.redraw > 0) seen.push(...table.play(REDRAW).offers);
    expect(seen.length).toBeGreaterThanOrEqual(6);
    expect([new Set(seen).size, table.allows(REDRAW)]).toEqual([seen.length, false]);
    expect(table.play(PASS).state).toMatchObject({ hand: [], number: 2, stock: { redraw: 1 } });
  });
});

describe('a whole run by the dealer’s lines', () => {
  const offers = [];
  let table;

  beforeAll(() => {
    table = new RunTable(5);
    while (table.winBoard().status === 'playing') {
      offers.push(table.state);
      table.take();
    }
  });

  test('is won after twelve boards and eleven offers, with five charms', () => {
    const { score } = achievementOf(table.state);
    expect([table.status, offers.length, table.state.hand.length]).toEqual(['won', 11, 5]);
    expect(table.outcome).toMatchObject({
      won: true,
      score,
      ranked: { level: 12, hand: table.state.hand.map(({ id }) => id) },
    });
    expect(charmsMode.feats(table.position)).toMatchObject({
      'charms/boards': 12,
      'charms/rank/1': 1,
      [`charms/won/${table.state.hand[0].id}`]: 1,
    });
  });

  test('takes a sixth charm only in the place of a held one, and none that is not on offer', () => {
    const full = offers.find((state) => state.now.offer.charms.some((id) => needsSlot(state, id)));
    const charm = full.now.offer.charms.find((id) => needsSlot(full, id));
    const absent = Object.keys(CHARMS).find(
      (id) => needsSlot(full, id) && !full.now.offer.charms.includes(id),
    );
    const take = (move) =>
      charmsGame.play(full, { type: 'take', ...move }, 0)?.hand.map(({ id }) => id);
    const ids = full.hand.map(({ id }) => id);
    expect(take({ charm, inPlaceOf: ids[2] })).toEqual(ids.with(2, charm));
    for (const move of [
      { charm },
      { charm, inPlaceOf: absent },
      { charm: absent, inPlaceOf: ids[0] },
    ])
      expect(take(move)).toBeUndefined();
  });

  test('offers no new common charm after a guardian', () => {
    const fresh = offers
      .filter(({ number }) => number % 3 === 0)
      .flatMap(({ now, hand }) =>
        now.offer.charms.filter((id) => hand.every((each) => each.id !== id)),
      );
    expect(fresh.length).toBeGreaterThan(3);
    expect(fresh.filter((id) => CHARMS[id].rarity === 'common')).toEqual([]);
  });
});

test('a run keeps the charms and amounts that it began with, and a charm has two upgrades', () => {
  const charms = [{ id: 'cog', rarity: 'rare', amounts: [50, 60, 70] }];
  const table = new RunTable(1, 1, { ...termsOfRank(1), charms });
  for (const level of range(3))
    expect(table.winBoard().take('cog').state.hand).toMatchObject([{ level }]);
  expect(table.winBoard().offers).toEqual([]);
  expect(table.board.charms).toMatchObject([{ amount: 70 }]);
});

test.for([
  ['egg', () => 1],
  ['purse', ({ linksLeft }) => linksLeft],
  ['bamboo', ({ made }) => made.filter(({ isOutside }) => isOutside).length],
])('%s keeps what it grew by on a won board', ([id, grownOn]) => {
  const terms = termsOfRank(1);
  const charms = terms.charms.filter((each) => each.id === id);
  const table = new RunTable(2, 1, { ...terms, charms }).winBoard().take().winBoard();
  expect(grownOn(table.board)).toBeGreaterThan(0);
  expect(table.state.hand[0].growth).toBe(grownOn(table.board));
});

describe('the dealer', () => {
  const order = (changes) => ({ ...orderOf(new RunTable().state), ...changes });

  test('lowers the target for a weak hand, and never raises it for a strong one', () => {
    const strong = ['ruler', 'thread', 'streamer', 'drum', 'gold'].map((id) =>
      held(id, { level: 2 }),
    );
    const [low, usual] = [[], strong].map((hand) => dealCharms(order({ number: 11, hand })).target);
    expect(low).toBeLessThan(400);
    expect(usual).toBe(usualTarget(1, 11));
  });

  test.for([
    [undefined, [], { faces: 8 }],
    ['snowman', [], { frozen: 12 }],
    ['giant', [], { stones: 8 }],
    ['pumpkin', [], { faces: 12 }],
    ['troll', ['lotus'], { empty: '14,15,20,21,26,27,32,33' }],
    [undefined, ['joker'], { wild: CHARMS.joker.amounts[0] }],
    [undefined, ['gold'], { gilded: CHARMS.gold.amounts[0] }],
    ['giant', ['shield'], { target: usualTarget(1, 2) }],
  ])('deals what %s and the hand %j say', ([guardian, ids, expected]) => {
    const { board, gilded, target } = dealCharms(
      order({ number: 2, guardian, hand: ids.map((id) => held(id)) }),
    );
    const cells = board.replaceAll('-', '');
    const count = (pattern) => cells.match(pattern)?.length ?? 0;
    expect({
      faces: new Set(cells.toUpperCase().match(/[A-Z]/g)).size,
      frozen: count(/[a-z]/g),
      stones: count(/\*/g),
      wild: count(/9/g),
      empty: Array.from(cells.matchAll(/\./g), ({ index }) => index).join(),
      gilded: new Set(gilded).size,
      target,
    }).toMatchObject({ frozen: 0, stones: 0, wild: 0, empty: '', gilded: 0, ...expected });
  });

  test('gives up on laws that no board fits, and a save with a fraction of a point is refused', () => {
    expect(() => dealCharms(order({ guardian: 'ogre' }))).toThrow('No board');
    const fits = (id) =>
      checked(termsSchema, { ...termsOfRank(1), charms: [{ id, rarity: 'rare', amounts: [1.5] }] });
    expect(['thread', 'egg'].map((id) => Boolean(fits(id)))).toEqual([true, false]);
  });

  test('deals every first board with a tile whose near twin is worth less than its far one', () => {
    for (const seed of range(60)) {
      const first = orderOf(new RunTable(seed, RANKS[seed % 6]).state);
      const { near, far } = contrastOn(
        startingBoard(conditionsOf(first.terms, []), dealCharms(first)),
      );
      expect([near.steps, far.turns, far.steps >= 7]).toEqual([1, 2, true]);
    }
  });
});

test('each rank adds one twist, and no guardian comes twice', () => {
  const twists = RANKS.map((rank) => {
    const { faces, frozenTiles, links, offers } = termsOfRank(rank);
    const { guards } = newRun(rank, rank);
    expect(new Set(guards.map(({ guardian }) => guardian)).size).toBe(guards.length);
    return [faces, frozenTiles, links, guards.map(({ board }) => board).join(), offers].join(' ');
  });
  expect(twists).toEqual([
    '8 0 10 3,6,9,12 3',
    '9 0 10 3,6,9,12 3',
    '9 6 10 3,6,9,12 3',
    '9 6 9 3,6,9,12 3',
    '9 6 9 2,4,6,8,10,12 3',
    '9 6 9 2,4,6,8,10,12 2',
  ]);
});

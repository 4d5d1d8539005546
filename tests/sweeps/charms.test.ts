import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { dealCharms, startingBoard } from '../../src/games/link/charms/dealer';
import { GUARDIAN_IDS } from '../../src/games/link/charms/guardians';
import { conditionsOf } from '../../src/games/link/charms/hand';
import { boardsAlong } from '../../src/games/link/charms/moves';
import { anyOrder, oracleFor } from '../support/charm-boards';
import { pathAlong } from '../support/charm-oracle';
import { PLAYERS, playRun } from '../support/charm-players';

const GUARDIANS = [...GUARDIAN_IDS, 'no guardian'];
const BOARDS_EACH = 200;

test.for(GUARDIANS)(`the slow scorer reaches the target by the dealer’s line: %s`, (guardian) => {
  for (const index of range(BOARDS_EACH)) {
    const order = anyOrder(index * GUARDIANS.length + GUARDIANS.indexOf(guardian));
    expect(order.guardian ?? 'no guardian').toBe(guardian);
    const deal = dealCharms(order);
    const start = startingBoard(conditionsOf(order.terms, order.hand, order.guardian), deal);
    const oracle = oracleFor(order, deal);
    // The rules only say which of several equal routes is taken.
    for (const { pair, route } of boardsAlong(start, deal.line).at(-1).made) {
      expect(oracle.linksLeft).toBeGreaterThan(0);
      oracle.play(pathAlong(oracle.links().get(pair.join()), route));
    }
    expect(deal.target).toBeGreaterThan(0);
    expect(oracle.score).toBeGreaterThanOrEqual(deal.target);
  }
});

// The benchmark plays more runs, and holds them to narrower bounds.
test.for([
  ['nearest', 1, 0, 0],
  ['richest', 1, 0.35, 0.85],
  ['richest', 6, 0, 0.1],
  ['planner', 1, 0.85, 1],
  ['planner', 6, 0.15, 0.7],
])('the %s player wins rank %d about as often as the docs say', ([name, rank, least, most]) => {
  const runs = range(40).map((seed) => playRun(PLAYERS[name], seed, rank));
  const share = runs.filter(({ isWon }) => isWon).length / runs.length;
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});

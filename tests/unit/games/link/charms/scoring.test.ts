import { expect, test } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { pickOne, seededRandom } from '../../../../../src/core/random';
import { formatBoard } from '../../../../../src/games/link/board/notation';
import { CHARMS, CHARM_IDS } from '../../../../../src/games/link/charms/charms';
import { layOut, startingBoard } from '../../../../../src/games/link/charms/dealer';
import { GUARDIAN_IDS } from '../../../../../src/games/link/charms/guardians';
import { conditionsOf } from '../../../../../src/games/link/charms/hand';
import { afterLink, linkOf, linksOn, obstacleTo } from '../../../../../src/games/link/charms/moves';
import { earnedBy, firingsOf, sumOf, worthOf } from '../../../../../src/games/link/charms/sum';
import { termsOfRank } from '../../../../../src/games/link/charms/terms';
import { anyOrder, held, oracleFor } from '../../../../support/charm-boards';
import { pathAlong } from '../../../../support/charm-oracle';

const BOARDS_PER_CHARM = GUARDIAN_IDS.length + 1;

test.for(CHARM_IDS)('with %s among any hand, the slow scorer agrees on every link', (id) => {
  let earned = 0;
  for (const seed of range(BOARDS_PER_CHARM).map((each) => each + 1000 * CHARM_IDS.indexOf(id))) {
    const order = anyOrder(seed, id);
    const random = seededRandom(seed);
    const conditions = conditionsOf(order.terms, order.hand, order.guardian);
    const laid = layOut(conditions.laws, random);
    const oracle = oracleFor(order, laid);
    let board = startingBoard(conditions, laid);
    while (board.linksLeft > 0) {
      const [links, expected] = [linksOn(board), oracle.links()];
      const pathOf = ({ pair, route }) => pathAlong(expected.get(pair.join()), route);
      expect(links.map(({ pair }) => pair.join()).sort()).toEqual([...expected.keys()].sort());
      expect(links.map((link) => worthOf(link, board))).toEqual(
        links.map((link) => oracle.worthOf(pathOf(link))),
      );
      if (links.length === 0) break;
      for (const link of links) earned += earnedBy(id, link, board);

      const link = pickOne(links, random);
      oracle.play(pathOf(link));
      board = afterLink(board, link);
      expect([formatBoard(board.tiles), board.score, board.linksLeft]).toEqual([
        String(oracle),
        oracle.score,
        oracle.linksLeft,
      ]);
    }
  }
  // Or the two would agree about a charm that never acts.
  expect(earned).toBeGreaterThan(0);
});

test('there are three rarities, 36 charms or more with two upgrades each, and eight treats or more', () => {
  const charms = Object.values(CHARMS);
  const changesPlay = ({ bends, clears, gilds }) => bends ?? clears ?? gilds;
  expect(charms.length).toBeGreaterThanOrEqual(36);
  expect(new Set(charms.map(({ rarity }) => rarity)).size).toBe(3);
  expect(charms.filter(changesPlay).length).toBeGreaterThanOrEqual(8);
  expect(charms.filter(({ amounts }) => new Set(amounts).size !== 3)).toEqual([]);
});

/** The two A tiles are joined round the left, by 9 steps and two turns. The B tiles touch. */
const ROWS = 'ABBCDE-FGHCDE-GHFDEC-HFGECD-FGHCDE-GHFDEC-HFGECD-ACDEFG';
const [FAR, NEAR] = [
  [0, 42],
  [1, 2],
];

function boardWith(ids, guardian, rows = ROWS) {
  const amounts = { cog: [2], tower: [2], thread: [1.5], abacus: [2] };
  const charms = termsOfRank(1).charms.map((each) => ({
    ...each,
    amounts: amounts[each.id] ?? each.amounts,
  }));
  const conditions = conditionsOf(
    { ...termsOfRank(1), charms },
    ids.map((id) => held(id)),
    guardian,
  );
  return startingBoard(conditions, { board: rows, gilded: [] });
}

test('a link scores its steps, times one more than its turns', () => {
  const board = boardWith([]);
  expect([FAR, NEAR].map((pair) => worthOf(linkOf(board, pair), board))).toEqual([27, 1]);
});

test('charms add before they multiply, whichever was taken first, and round up', () => {
  const board = boardWith(['thread', 'tower', 'cog']);
  const link = linkOf(board, FAR);
  expect(firingsOf(link, board)).toEqual([
    { id: 'cog', gain: 'points', by: 4, points: 13, multiplier: 3 },
    { id: 'tower', gain: 'multiplier', by: 2, points: 13, multiplier: 5 },
    { id: 'thread', gain: 'times', by: 1.5, points: 13, multiplier: 8 },
  ]);
  expect(['cog', 'tower', 'thread'].map((id) => earnedBy(id, link, board))).toEqual([32, 39, 39]);
});

test('a pair scores the same whichever tile is tapped first', () => {
  const board = boardWith(['cog']);
  expect(sumOf(linkOf(board, FAR.toReversed()), board)).toMatchObject({
    points: 13,
    multiplier: 3,
  });
});

test('a refusal tells a guardian’s doing from a blocked route', () => {
  const genie = boardWith([], 'genie');
  expect([
    obstacleTo(boardWith([], 'ogre'), FAR),
    obstacleTo(boardWith([], 'goblin'), FAR),
    obstacleTo(afterLink(genie, linkOf(genie, NEAR)), [3, 9]),
    obstacleTo(boardWith([], 'ogre'), [7, 20]),
  ]).toEqual(['outside', 'too-many-turns', 'same-turns', 'no-route']);
});

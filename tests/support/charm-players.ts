// Simulated players of Charms. None uses Undo, Shuffle or the dealer's line.
import { range } from '../../src/core/lists';
import { pickOne, seededRandom } from '../../src/core/random';
import { CHARMS } from '../../src/games/link/charms/charms';
import { dealCharms, layOut, startingBoard } from '../../src/games/link/charms/dealer';
import { charmsGame, needsSlot } from '../../src/games/link/charms/game';
import { conditionsOf, withCharm } from '../../src/games/link/charms/hand';
import { linksOn } from '../../src/games/link/charms/moves';
import { newRun } from '../../src/games/link/charms/new-run';
import { BOARDS } from '../../src/games/link/charms/ranks';
import { bestEnding } from '../../src/games/link/charms/search';
import { guardianOf, orderOf } from '../../src/games/link/charms/state';
import { worthOf } from '../../src/games/link/charms/sum';

const PLANNER_WIDTH = 8;
const SAMPLE_BOARDS = 3;
/** A charm that grows is judged as it will be this many boards on. */
const FORESIGHT = 2;

const highest = (items, valueOf) =>
  items.map((item) => [valueOf(item), item]).reduce((a, b) => (b[0] > a[0] ? b : a))[1];

/** What a hand scores on boards that are not the run's own. The last has the coming guardian. */
function strengthOf(state, hand, width) {
  const { terms, setup, number } = state;
  const ahead = Math.min(FORESIGHT, BOARDS - number - 1);
  const guardian = guardianOf(setup, number + 1);
  let total = 0;
  let grown = hand;
  for (const sample of range(SAMPLE_BOARDS)) {
    const conditions = conditionsOf(terms, grown, sample === 0 ? guardian : undefined);
    const laid = layOut(conditions.laws, seededRandom(setup.seed * 97 + number * 7 + sample));
    const { score, made } = bestEnding(startingBoard(conditions, laid), Infinity, width);
    total += Math.log(score + 1);
    if (sample >= ahead) continue;
    grown = grown.map((held) => ({
      ...held,
      growth: held.growth + (CHARMS[held.id].grows?.(made.slice(0, 7), 3) ?? 0),
    }));
  }
  return total;
}

/** Tries each offer in the hand, in the place of the charm that it would miss least. */
const byTrial = (width) => (state) => {
  const { hand, now } = state;
  const without = ({ id }) => hand.filter((held) => held.id !== id);
  const weakest =
    now.offer.charms.some((charm) => needsSlot(state, charm)) &&
    highest(hand, (held) => strengthOf(state, without(held), width)).id;
  const takes = now.offer.charms.map((charm) => ({
    type: 'take',
    charm,
    inPlaceOf: needsSlot(state, charm) ? weakest : undefined,
  }));
  const best = highest([{ type: 'pass' }, ...takes], ({ charm, inPlaceOf }) =>
    strengthOf(state, charm ? withCharm(hand, charm, inPlaceOf) : hand, width),
  );
  return best.type === 'pass' && state.stock.redraw > 0 ? { type: 'redraw' } : best;
};

function anyCharm(state, random) {
  const charm = pickOne(state.now.offer.charms, random);
  const inPlaceOf = needsSlot(state, charm) ? pickOne(state.hand, random).id : undefined;
  return { type: 'take', charm, inPlaceOf };
}

export const nearestPair = (board) => highest(linksOn(board), ({ steps }) => -steps).pair;
export const richestPair = (board) => highest(linksOn(board), (link) => worthOf(link, board)).pair;

/** Each has the pairs that it plays next on a board, and its choice at an offer. */
export const PLAYERS = {
  nearest: { pairs: ({ board }) => [nearestPair(board)], choose: anyCharm },
  richest: { pairs: ({ board }) => [richestPair(board)], choose: byTrial(1) },
  planner: {
    pairs: ({ board, deal }) =>
      bestEnding(board, deal.target, PLANNER_WIDTH)
        .made.slice(board.made.length)
        .map(({ pair }) => pair),
    choose: byTrial(2),
  },
};

function nextMoves(state, player, random) {
  const { phase, play } = state.now;
  if (phase === 'dealing') return [{ type: 'deal', ...dealCharms(orderOf(state)) }];
  if (phase === 'offer') return [player.choose(state, random)];
  return player.pairs(play).map((pair) => ({ type: 'link', pair }));
}

/** Plays a run to its end. Returns its last state, and each move with the states round it. */
export function playRun(player, seed, rank) {
  const setup = newRun(seed, rank);
  const random = seededRandom(seed);
  const steps = [];
  let state = charmsGame.start(setup, charmsGame.termsFor(setup));
  while (charmsGame.status(state) === 'playing') {
    for (const move of nextMoves(state, player, random)) {
      const before = state;
      state = charmsGame.play(state, move, 0);
      steps.push({ move, before, after: state });
    }
  }
  return { state, steps, isWon: charmsGame.status(state) === 'won' };
}

/** The family whose charms have earned most. */
export function familyOf(hand) {
  const earnedBy = (family) =>
    hand.reduce((sum, { id, earned }) => sum + (CHARMS[id].family === family ? earned : 0), 0);
  return highest(
    hand.map(({ id }) => CHARMS[id].family),
    earnedBy,
  );
}

/** The first run of a player that is as wanted, with its seed. */
export function runWhere(player, isWanted, rank = 1) {
  for (let seed = 1; ; seed++) {
    const run = playRun(player, seed, rank);
    if (isWanted(run)) return { ...run, seed };
  }
}

import { range } from '../../src/core/lists';
import { CHARM_IDS } from '../../src/games/link/charms/charms';
import { RANKS } from '../../src/games/link/charms/ranks';
import { PLAYERS, familyOf, playRun } from '../support/charm-players';

const RUNS = 200;
/** Other seeds than those that the numbers were tuned on. */
const FIRST_SEED = 50_000;

const percent = (share) => `${Number((100 * share).toFixed(1))}%`;
const summaryOf = ({ isWon, state, steps }) => ({
  isWon,
  hand: state.hand,
  picks: steps.flatMap(({ move }) => move.charm ?? []),
});
const winsOf = (runs) => runs.filter(({ isWon }) => isWon);

/** By rank: the least and the most that a player should win. */
const TARGETS = {
  nearest: { 1: [0, 0.02], 6: [0, 0] },
  richest: { 1: [0.5, 0.75], 6: [0, 0.05] },
  planner: { 1: [0.9, 1], 6: [0.25, 0.6] },
};

/** How simulated players fare in Charms, and which hands win. */
export function charmBalance() {
  const runsOf = (name) =>
    RANKS.map((rank) =>
      range(RUNS).map((index) =>
        summaryOf(playRun(PLAYERS[name], FIRST_SEED + 1000 * rank + index, rank)),
      ),
    );
  const played = Object.fromEntries(Object.keys(PLAYERS).map((name) => [name, runsOf(name)]));
  return [
    ...Object.entries(played).map(([name, byRank]) => winsRow(name, byRank)),
    commonestRow(winsOf(played.planner.flat())),
    rarestPickRow(played.planner.flat()),
    familiesRow(winsOf(played.planner[2])),
  ];
}

function winsRow(name, byRank) {
  const shares = byRank.map((runs) => winsOf(runs).length / RUNS);
  const bounds = Object.entries(TARGETS[name]);
  return {
    measure: `Charms: the ${name} player's wins at ranks 1 to 6`,
    target: bounds.map(([rank, range]) => `${range.map(percent).join('–')} at ${rank}`).join(', '),
    result: shares.map(percent).join(', '),
    isMet: bounds.every(
      ([rank, [least, most]]) => shares[rank - 1] >= least && shares[rank - 1] <= most,
    ),
  };
}

const tally = (names, of) =>
  names
    .map((name) => [name, of.filter((each) => each === name).length])
    .sort((a, b) => b[1] - a[1]);

function commonestRow(wins) {
  const [[id, hands]] = tally(
    CHARM_IDS,
    wins.flatMap(({ hand }) => hand.map((held) => held.id)),
  );
  return {
    measure: "The commonest charm in the planner's winning hands",
    target: '50%',
    result: `${percent(hands / wins.length)} (${id})`,
    isMet: hands / wins.length <= 0.5,
  };
}

function rarestPickRow(runs) {
  const [id, picks] = tally(
    CHARM_IDS,
    runs.flatMap(({ picks }) => picks),
  ).at(-1);
  return {
    measure: 'The charm that it picks least',
    target: 'sometimes',
    result: `${picks} times (${id})`,
    isMet: picks > 0,
  };
}

function familiesRow(wins) {
  const families = wins.map(({ hand }) => familyOf(hand));
  const counted = tally([...new Set(families)], families);
  return {
    measure: 'The families of its hands that win rank 3',
    target: '5',
    result: counted.map((each) => each.join(' ')).join(', '),
    isMet: counted.length >= 5,
  };
}

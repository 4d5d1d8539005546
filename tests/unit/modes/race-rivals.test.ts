import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { MAX_PLAY_MS, begin, replay } from '../../../src/core/run';
import { distanceBetween } from '../../../src/games/link/board/board';
import { findRoute, openPairs } from '../../../src/games/link/board/links';
import { relaxedGame } from '../../../src/games/link/play/game';
import { pairsPlayed } from '../../../src/games/link/play/state';
import { ownRun } from '../../../src/games/link/race/game';
import { playedOut } from '../../../src/modes/race/rules';
import { ANIMALS } from '../../../src/modes/race/rules/animals';
import { LEAGUE_IDS } from '../../../src/modes/race/rules/leagues';
import { decodeGame, encodeGame } from '../../../src/store/formats/saved-game';
import { isCleared, oracleAfter, oracleMoves, oracleRoute } from '../../support/oracle';
import { race } from '../../support/play';
import { raceMatch, raceSetup, simulateRace, simulatedPlayer } from '../../support/race-player';

const anyRace = fc.record({
  league: fc.constantFrom(...LEAGUE_IDS),
  rivals: fc.integer({ min: 1, max: 5 }),
  hasProps: fc.boolean(),
  paceMs: fc.integer({ min: 800, max: 6000 }),
  seed: fc.integer({ min: 1, max: 1e6 }),
});

const holdsForAnyRace = (check, numRuns, ...more) =>
  fc.assert(fc.property(anyRace, ...more, check), { numRuns });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const stepsOf = ({ history }) => history.done.map(({ at, move }) => ({ at, move }));

describe('every rival’s run', () => {
  it('replays through the rules of Link, on its own copy of the board', () => {
    holdsForAnyRace((options) => {
      const position = simulateRace(options);
      expect(replay(race.game, position.run)).toEqual(position);
      const end = { run: { ...position.run, elapsed: MAX_PLAY_MS }, state: playedOut(position) };
      for (const player of range(options.rivals + 1)) {
        expect(replay(relaxedGame, ownRun(end, player).run).status).toBe('won');
      }
    }, 40);
  });

  it('satisfies the oracle, and is shuffled only at a dead end', () => {
    holdsForAnyRace((options) => {
      const position = simulateRace(options);
      for (const racer of playedOut(position).slice(1)) {
        let rows = position.run.setup.board.split('-');
        const pointOf = (place) => [place % rows[0].length, Math.floor(place / rows[0].length)];
        for (const { move } of stepsOf(racer)) {
          const points = move.pair?.map(pointOf);
          if (points) expect(oracleRoute(rows, points)).not.toBeNull();
          else expect(oracleMoves(rows)).toEqual([]);
          rows = points ? oracleAfter(rows, points, 'still') : move.board.split('-');
        }
        expect(isCleared(rows)).toBe(true);
      }
    }, 12);
  });

  it('is the same wherever the ticks fall, and however often the race is reloaded', () => {
    const anyGaps = fc.array(fc.integer({ min: 1, max: 2500 }), { minLength: 5, maxLength: 20 });
    holdsForAnyRace(
      (options, gaps) => {
        const player = simulatedPlayer(options.paceMs, options.seed);
        let match = raceMatch(begin(race.game, raceSetup(options, options.seed)), player);
        for (let tick = 0; match.isPlaying; tick++) {
          match.playUntil(match.elapsed + 100 + gaps[tick % gaps.length]);
          if (tick % 10 > 0) continue;
          const save = encodeGame(race, { id: 'a', stamp: 'b', position: match.position });
          match = raceMatch(decodeGame(race, JSON.parse(JSON.stringify(save))).position, player);
        }
        expect(match.position.run).toEqual(simulateRace(options).run);
      },
      25,
      anyGaps,
    );
  });

  it('is the same against a fast player and a slow one, without props', () => {
    holdsForAnyRace((options) => {
      const [fast, slow] = [400, 9000].map((paceMs) =>
        playedOut(simulateRace({ ...options, paceMs, hasProps: false }))
          .slice(1)
          .map(stepsOf),
      );
      expect(fast).toEqual(slow);
    }, 15);
  });
});

/** An animal's pairs in each of some races, with how long each took. */
function racesOf(animal) {
  return range(20).map((seed) => {
    const setup = raceSetup({ league: 'silver', hasProps: false }, seed);
    const [, racer] = playedOut(begin(race.game, { ...setup, rivals: [animal] }));
    return pairsPlayed(racer).map((step, index, steps) => ({
      ...step,
      ms: step.at - (steps[index - 1]?.at ?? 0),
    }));
  });
}

describe('a rival', () => {
  const races = Object.fromEntries(ANIMALS.map((animal) => [animal, racesOf(animal)]));
  const msOf = (animal, isCounted = () => true) =>
    mean(
      races[animal].flatMap((steps) =>
        steps.filter((_, index) => isCounted(index, steps.length)).map(({ ms }) => ms),
      ),
    );
  const within = (from, to) => (index, count) => index >= from * count && index < to * count;

  it('takes near, straight pairs first', () => {
    const steps = races.tortoise.flat();
    for (const measure of [
      (board, pair) => distanceBetween(board, ...pair),
      (board, pair) => findRoute(board, pair).length - 2,
    ]) {
      const taken = ({ before, move }) => measure(before, move.pair);
      const offered = ({ before }) => mean(openPairs(before).map((pair) => measure(before, pair)));
      expect(mean(steps.map(taken))).toBeLessThan(0.85 * mean(steps.map(offered)));
    }
  });

  it('takes longer over a far pair, and longer still over a bent one', () => {
    const [near, far, bent] = ['AA...-.....', 'A...A-.....', 'A....-...A.'].map((board) => {
      const [, rival] = playedOut(begin(race.game, { ...raceSetup({}, 1), board }));
      return pairsPlayed(rival)[0].at;
    });
    expect(far).toBeGreaterThan(1.1 * near);
    expect(bent).toBeGreaterThan(1.1 * far);
  });

  it.each(ANIMALS)('speeds up as the board empties, with hesitations and bursts: %s', (animal) => {
    expect(msOf(animal, within(0.8, 1))).toBeLessThan(msOf(animal, within(0.3, 0.5)));
    const times = races[animal].flat().map(({ ms }) => ms / msOf(animal));
    expect(Math.max(...times)).toBeGreaterThan(2);
    expect(Math.min(...times)).toBeLessThan(0.45);
  });

  it.each([
    ['hare', 'naps halfway', (index, count) => index === Math.floor(count / 2), 4],
    ['owl', 'studies the board', (index) => index === 0, 2.5],
    ['panda', 'rests between combos', (index) => index % 6 === 2, 2.5],
    ['frog', 'hops two pairs at a time', (index) => index % 2 === 0, 1.35],
    ['tiger', 'hangs back', within(0, 0.6), 1.1],
    ['dog', 'pants after its sprint', within(0.3, 0.6), 1.15],
  ])('has a style: the %s %s', (animal, _, isSlow, times) => {
    expect(msOf(animal, isSlow)).toBeGreaterThan(times * msOf('tortoise', isSlow));
  });

  it.each(ANIMALS)('is about as fast as the others: %s', (animal) => {
    expect(msOf(animal) / msOf('tortoise')).toBeCloseTo(1, 1);
  });

  it('earns and uses every prop, and a monkey attacks more than a tortoise', () => {
    // With so many props, an animal's patience is what holds it back.
    const terms = { ...race.game.termsFor(), meter: { pairFill: 10, comboFill: 10 } };
    const usedBy = (animal) =>
      range(10).map((seed) => {
        const setup = { ...raceSetup({ league: 'diamond' }, seed), rivals: [animal] };
        return playedOut(begin(race.game, setup, terms));
      });
    const [monkeys, tortoises] = ['monkey', 'tortoise'].map(usedBy);
    const attacks = (all) => all.flatMap(([player]) => player.attacks.map(({ prop }) => prop));
    expect(new Set(attacks(monkeys))).toEqual(new Set(['cloud', 'mirror']));
    expect(monkeys.some(([, rival]) => rival.isShielded && rival.helped)).toBe(true);
    expect(attacks(monkeys).length).toBeGreaterThan(attacks(tortoises).length);
  });
});

import { itemAt } from '../../../core/lists';
import type { MoveSource } from '../../../core/move-source';
import type { TimedMove } from '../../../core/run';
import type { Board, Pair } from '../../../games/link/board/board';
import { findRoute, openPairs, stepsIn } from '../../../games/link/board/links';
import { pairsPlayed } from '../../../games/link/play/state';
import type { RacerMove } from '../../../games/link/race/game';
import { SLOTS, type Slot, isAttack } from '../../../games/link/race/props';
import {
  type Racer,
  hasFinished,
  lastMoveAt,
  randomFor,
  racerAt,
} from '../../../games/link/race/racer';
import { type Racers, targetOf } from '../../../games/link/race/standings';
import type { Style } from './animals';
import { rhythmOf } from './rhythm';

/** What a step and a turn of a pair's route add to the time that it takes to spot. */
const EFFORT = { base: 0.7, step: 0.05, turn: 0.15 };
/** A rival's pace in one race is up to this share off its usual one. */
const FORM = 0.22;
/** To reach for a prop. Two taps take longer, so a prop comes before the next pair. */
const REACH_MS = 300;
const QUICKEST_PAIR_MS = 350;
/** What an attack that lands costs a rival. */
const SETBACK_MS = { cloud: 1800, mirror: 1200 };

export interface Rival {
  readonly player: number;
  readonly style: Style;
  /** Its usual time for a pair. */
  readonly paceMs: number;
}

interface Sighting {
  readonly pair: Pair;
  readonly afterMs: number;
}

/** A match asks at every tick, and the answer holds for as long as the board does. */
const sightings = new WeakMap<Board, Sighting>();

/**
 * A computer player. What it does next follows from the seed and the moves so far, and not from
 * when it is asked. Its pairs depend on its own board alone.
 */
export function rivalSource(rival: Rival): MoveSource<unknown, Racers, RacerMove> {
  return {
    next({ state }) {
      // As it will be once all that is coming has landed, which does not depend on the clock's ticks.
      const racer = racerAt(itemAt(state, rival.player), Infinity);
      if (hasFinished(racer) || racer.isDeadEnd) return undefined;
      const props = SLOTS.flatMap((slot) => nextUseOf(slot, rival, racer, state) ?? []);
      return [nextPair(rival, racer), ...props].sort((a, b) => a.at - b.at)[0];
    },
  };
}

/** When a pair that takes this long is played, given the attacks that have landed on a racer. */
export function timeOfPair(racer: Racer, afterMs: number): number {
  const from = lastMoveAt(racer);
  return racer.attacks.reduce(
    (time, { prop, fate, landsAt }) =>
      fate === 'landed' && landsAt > from && landsAt <= time ? time + SETBACK_MS[prop] : time,
    from + afterMs,
  );
}

function nextPair(rival: Rival, racer: Racer): TimedMove<RacerMove> {
  const { pair, afterMs } = sightingOf(rival, racer);
  const move = { type: 'pair', pair } as const;
  return { at: timeOfPair(racer, afterMs), move: { player: rival.player, move } };
}

function sightingOf(rival: Rival, racer: Racer): Sighting {
  const sighting = sightings.get(racer.board) ?? look(rival, racer);
  sightings.set(racer.board, sighting);
  return sighting;
}

/** It takes the pair that it spots first, which is most often a near and straight one. */
function look({ style, paceMs }: Rival, racer: Racer): Sighting {
  const { board, tilesLeft } = racer;
  const done = pairsPlayed(racer).length;
  const random = randomFor(racer, 'pair', done);
  const efforts = openPairs(board).map((pair) => ({
    pair,
    effort: effortFor(board, pair) * (0.8 + 0.4 * random()),
  }));
  const { pair, effort } = efforts.reduce((best, each) =>
    each.effort < best.effort ? each : best,
  );
  const rhythm = rhythmOf(style, done + tilesLeft / 2, randomFor(racer, 'rhythm'));
  const form = 1 + FORM * (2 * randomFor(racer, 'form')() - 1);
  const afterMs = Math.round(paceMs * form * itemAt(rhythm, done) * effort);
  return { pair, afterMs: Math.max(afterMs, QUICKEST_PAIR_MS) };
}

function effortFor(board: Board, pair: Pair): number {
  const route = findRoute(board, pair) ?? [];
  return EFFORT.base + EFFORT.step * stepsIn(route) + EFFORT.turn * (route.length - 2);
}

const lastAttackOn = (racer: Racer): number => racer.attacks.at(-1)?.landsAt ?? -Infinity;

function nextUseOf(
  slot: Slot,
  rival: Rival,
  racer: Racer,
  racers: Racers,
): TimedMove<RacerMove> | undefined {
  const { player, style } = rival;
  const prop = racer.props[slot];
  const use = (notBefore: number, pair?: Pair): TimedMove<RacerMove> => ({
    at: Math.max(lastMoveAt(racer) + REACH_MS, notBefore),
    move: { player, move: { type: 'prop', slot, ...(pair && { pair }) } },
  });
  if (!prop) return undefined;
  if (isAttack(prop)) {
    const target = racers[targetOf(racers, player) ?? -1];
    return target && use(lastAttackOn(target) + style.patienceMs);
  }
  if (prop === 'compass') return use(0, sightingOf(rival, racer).pair);
  return racer.isShielded ? undefined : use(lastAttackOn(racer));
}

import * as v from 'valibot';
import type { Game, Status } from '../../../core/game';
import { itemAt } from '../../../core/lists';
import type { Position } from '../../../core/run';
import { type Schema, wholeNumber } from '../../../core/schemas';
import type { Pair } from '../board/board';
import { relaxedGame, shuffleMove } from '../play/game';
import type { LinkPosition } from '../play/link-mode';
import { type LinkMove, type LinkSetup, linkMoveSchema, pairSchema } from '../play/state';
import { fillingOf } from './meter';
import { SLOTS, type Slot, isAttack, nthProp } from './props';
import { type Racer, hasFinished, randomFor, racerAt, withSlot } from './racer';
import { type Racers, targetOf } from './standings';
import { RACING_TERMS, type RacingTerms, racingTermsSchema, withFormerRacingTerms } from './terms';

/** What Race and Duel start from. A duel of the first release has no seed and no props. */
export interface RacingSetup extends LinkSetup {
  readonly seed?: number;
  readonly hasProps?: boolean;
}

/** A compass names the pair that it clears, and an attack may name the player whom it is for. */
export interface PropMove {
  readonly type: 'prop';
  readonly slot: Slot;
  readonly pair?: Pair;
  readonly target?: number;
}

export interface RacerMove {
  readonly player: number;
  readonly move: LinkMove | PropMove;
}

export const seedSchema = wholeNumber(0, 2 ** 31);

export const ownMoveSchema: Schema<RacerMove['move']> = v.union([
  linkMoveSchema,
  v.object({
    type: v.literal('prop'),
    slot: v.picklist(SLOTS),
    pair: v.optional(pairSchema),
    target: v.optional(wholeNumber()),
  }),
]);

export const racerMoveSchema: Schema<RacerMove> = v.object({
  player: wholeNumber(),
  move: ownMoveSchema,
});

/** Several games of Link on one clock, with props and no tools. `boardsOf` lists them by player. */
export function racingGame<Setup extends RacingSetup>(
  boardsOf: (setup: Setup) => readonly string[],
  status: (racers: Racers) => Status,
): Game<Setup, Racers, RacerMove, RacingTerms> {
  const start = (setup: Setup, terms: RacingTerms): Racers =>
    boardsOf(setup).map((board, player) => {
      const state = relaxedGame.start({ ...setup, board }, terms);
      return {
        ...state,
        terms,
        seed: `${setup.seed ?? 0}/${player}`,
        hasProps: setup.hasProps ?? false,
        props: SLOTS.map(() => undefined),
        propsEarned: 0,
        meter: { filled: 0, size: state.tilesLeft / 2 },
        isShielded: false,
        attacks: [],
        cloud: undefined,
        isMirrored: false,
      };
    });
  return {
    termsFor: () => RACING_TERMS,
    termsSchema: racingTermsSchema,
    upgrades: [withFormerRacingTerms],
    start,
    play,
    advance,
    status,
  };
}

/** The shuffle that a racer at a dead end is owed. */
export function deadEndShuffle(racers: Racers): RacerMove | undefined {
  const player = racers.findIndex(({ isDeadEnd }) => isDeadEnd);
  const racer = racers[player];
  const move = racer && shuffleMove(racer, randomFor(racer, 'shuffle', racer.tilesLeft));
  return move && { player, move };
}

/** One racer's part of a race, as a game of its own. `board` is the one that they began with. */
export function ownRun(
  { run, state }: Position<RacingSetup, Racers, RacerMove>,
  player: number,
  board = run.setup.board,
): LinkPosition {
  const racer = itemAt(state, player);
  const { rule, pictures } = run.setup;
  const moves = racer.history.done.map(({ at, move }) => ({ at, move }));
  return {
    run: { ...run, setup: { board, rule, pictures }, moves },
    state: racer,
    status: relaxedGame.status(racer),
  };
}

function play(racers: Racers, { player, move }: RacerMove, at: number): Racers | undefined {
  const racer = racers[player];
  if (!racer || hasFinished(racer)) return undefined;
  if (move.type === 'prop') return useProp(racers, player, move, at);
  const isAllowed = move.type === 'pair' || (move.type === 'shuffle' && racer.isDeadEnd);
  const next = isAllowed ? afterMove(racer, move, at) : undefined;
  return next && racers.with(player, move.type === 'pair' ? withFilledMeter(next) : next);
}

function advance(racers: Racers, to: number): Racers {
  const next = racers.map((racer) => racerAt(racer, to));
  return next.every((racer, player) => racer === racers[player]) ? racers : next;
}

function afterMove(racer: Racer, move: LinkMove, at: number): Racer | undefined {
  const next = relaxedGame.play(racer, move, at);
  return next && { ...racer, ...next, terms: racer.terms };
}

function withFilledMeter(racer: Racer): Racer {
  const { hasProps, props, propsEarned, meter } = racer;
  if (!hasProps || hasFinished(racer)) return racer;
  const { filled, earnsProp } = fillingOf(racer);
  const next = { ...racer, meter: { ...meter, filled } };
  if (!earnsProp) return next;
  const prop = nthProp(propsEarned, (round) => randomFor(racer, 'props', round));
  return { ...withSlot(next, props.indexOf(undefined), prop), propsEarned: propsEarned + 1 };
}

function useProp(
  racers: Racers,
  player: number,
  { slot, pair, target: aim }: PropMove,
  at: number,
): Racers | undefined {
  const prop = itemAt(racers, player).props[slot];
  if (!prop) return undefined;
  const racer = withSlot(itemAt(racers, player), slot, undefined);
  if (isAttack(prop)) {
    const target = targetOf(racers, player, aim);
    if (target === undefined) return undefined;
    const victim = itemAt(racers, target);
    const landsAt = at + racer.terms.warningMs;
    const attack = { prop, from: player, landsAt, fate: 'coming' } as const;
    const attacks = [...victim.attacks, attack];
    return racers.with(player, racer).with(target, { ...victim, attacks });
  }
  if (prop === 'shield') {
    return racer.isShielded ? undefined : racers.with(player, { ...racer, isShielded: true });
  }
  // Its pair adds nothing to the combo or the meter, or props would earn props.
  const next = pair && afterMove(racer, { type: 'pair', pair }, at);
  return next && racers.with(player, { ...next, combo: racer.combo, helped: true });
}

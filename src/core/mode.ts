import type { Upgrade } from './format';
import type { Game } from './game';
import type { MoveSource } from './move-source';
import type { Random } from './random';
import { type Position, letTimePass } from './run';
import type { Schema } from './schemas';

export const TIMERS = ['normal', 'doubled', 'off'] as const;

export type Timer = (typeof TIMERS)[number];

/** All that a mode may draw on to make a new game. */
export interface GameRequest {
  /** Which of the mode's games is wanted: a level, a date, a board. Empty leaves it to the mode. */
  readonly variant: string;
  /** The remembered choices for this mode, unchecked. */
  readonly options: unknown;
  readonly timer: Timer;
  readonly isNewcomer: boolean;
  /** The local date, as `YYYY-MM-DD`. */
  readonly today: string;
  /** The phone's minutes east of UTC. */
  readonly zone: number;
  readonly random: Random;
  /** Aborted once the player no longer waits for the game. */
  readonly signal?: AbortSignal;
}

/** What a finished game adds to the records. */
export interface Outcome {
  /** Games with the same category compete for one best, such as `classic/doubled`. */
  readonly category: string;
  readonly won: boolean;
  /** Its board was cleared although another won, so it has a time. */
  readonly cleared?: boolean;
  readonly timeMs: number;
  /** A fair time for its board, by which times on different boards can be compared. */
  readonly parMs?: number;
  readonly score?: number;
  readonly stars?: number;
  readonly day?: ClearedDay;
  /** Which of its category's numbered boards it was, where there are too many for a tally each. */
  readonly inSeries?: { readonly number: number; readonly stars: number };
  /** Set if the game competes for its category's top ten, with what that list shows besides. */
  readonly ranked?: { readonly level?: number; readonly combo?: number };
}

/** Figures that badges need and that no result keeps, by name. The highest of each stands. */
export type Feats = Record<string, number>;

/** The calendar day that a game clears. */
export interface ClearedDay {
  readonly date: string;
  /** It was begun on that day. */
  readonly onTime: boolean;
  /** The zone that it was begun in, if that is known. */
  readonly zone?: number;
  readonly helped: boolean;
  /** From 1 for bronze to 3 for gold. */
  readonly medal: number;
}

/** For boards that can be played again: help in one attempt counts in the next. */
export interface LastingHelp<Setup, State, Move> {
  /** It counts only on the day on which it was given. */
  readonly lapses?: boolean;
  /** Tells one board from another. */
  boardOf(setup: Setup): string;
  isGivenBy(move: Move): boolean;
  wasGiven(state: State): boolean;
  marked(setup: Setup, isHelped: boolean): Setup;
}

/** Which game an unfinished one is, and how far it has come. */
export interface Progress {
  readonly level?: number;
  readonly round?: number;
  /** The day that its board belongs to. */
  readonly date?: string;
  readonly score?: number;
  readonly pairsLeft?: number;
  readonly timeLeftMs?: number;
}

/** How often the clock is read, and how much of the gap between two readings counts as play. */
export interface Pace {
  readonly tickMs: number;
  counted(gapMs: number): number;
}

/** A way to play a game: how it is set up, what comes next and what it is worth. */
export interface Mode<Setup = unknown, State = unknown, Move = unknown> {
  /** Names the mode in addresses and saves. */
  readonly id: string;
  readonly game: Game<Setup, State, Move>;
  readonly setupSchema: Schema<Setup>;
  readonly moveSchema: Schema<Move>;
  /** Bring a saved run up to date, where the mode's part of the setup has changed. */
  readonly upgrades?: readonly Upgrade[];
  /** Each variant has a save slot of its own, instead of one for the whole mode. */
  readonly slotPerVariant?: boolean;
  readonly pace?: Pace;
  /** Seconds counted down on resuming, for a game that moves by itself. */
  readonly resumeSeconds?: number;
  readonly help?: LastingHelp<Setup, State, Move>;

  create(request: GameRequest): Setup | Promise<Setup>;
  /** The variant in a game's address, for a mode whose addresses name one. */
  variantOf?(setup: Setup): string;
  /** Its times are ranked, so another try at a board that was not cleared goes on with the clock. */
  readonly carriesClock?: boolean;
  /** The day whose board it is. Until that is first cleared, its time runs on through every attempt. */
  dayOf?(setup: Setup): string | undefined;
  /** Whether this release has a variant. A later one may have saved a level that it lacks. */
  hasVariant?(variant: string): boolean;
  /** Whether the save goes once its result has been left, because such slots would pile up. */
  isForgottenOnceOver?(setup: Setup): boolean;
  /** Whether two setups are one game, so that asking for the second goes on with the first. */
  isSameGame?(saved: Setup, wanted: Setup): boolean;
  /** Whether the clock is held until the player acts. */
  isWaiting?(state: State): boolean;
  /** A move that the game makes by itself, such as a free shuffle. */
  automaticMove?(state: State, random: Random): Move | undefined;
  /** Players of its own, whose moves are saved with the player's. */
  rivals?(setup: Setup): readonly MoveSource<Setup, State, Move>[];
  /** What follows a won or lost board within one game. Without it, the game is over. */
  readonly nextBoard?: {
    exists(position: Position<Setup, State, Move>): boolean;
    create(position: Position<Setup, State, Move>, random: Random): Setup | Promise<Setup>;
  };
  /** The board after Restart; the same one if this is left out. */
  restart?(position: Position<Setup, State, Move>, random: Random): Setup | Promise<Setup>;
  /** Without it, Restart gives the game up and begins another. */
  afterRestart?(position: Position<Setup, State, Move>): 'same-game' | 'game-over';
  /** Whether the game has been more than looked at, and counts if it is abandoned. Without it, any move does. */
  hasBegun?(position: Position<Setup, State, Move>): boolean;
  progress?(position: Position<Setup, State, Move>): Progress;
  outcome(position: Position<Setup, State, Move>): Outcome;
  /** Asked at every pause, and however a board ends or gives way. */
  feats?(position: Position<Setup, State, Move>): Feats;
}

/** Whether a game has ended for good, with no board to follow. */
export function isOver<Setup, State, Move>(
  mode: Pick<Mode<Setup, State, Move>, 'nextBoard'>,
  position: Position<Setup, State, Move>,
): boolean {
  if (position.status === 'playing') return false;
  return position.run.gaveUp || !mode.nextBoard?.exists(position);
}

/** Whether Restart would count the game as given up. */
export function restartGivesUp(mode: Mode, position: Position<unknown, unknown, unknown>): boolean {
  return !mode.afterRestart && hasBegun(mode, position);
}

export function hasBegun(mode: Mode, position: Position<unknown, unknown, unknown>): boolean {
  return mode.hasBegun?.(position) ?? position.run.moves.length > 0;
}

/** The start of a game that follows `earlier` in its slot, with any time that it must carry. */
export function withCarriedClock<Setup, State, Move>(
  mode: Mode<Setup, State, Move>,
  start: Position<Setup, State, Move>,
  earlier: Position<Setup, State, Move> | undefined,
): Position<Setup, State, Move> {
  if (!mode.carriesClock || !earlier || earlier.status === 'won') return start;
  const isSameBoard = mode.help?.boardOf(start.run.setup) === mode.help?.boardOf(earlier.run.setup);
  return isSameBoard ? letTimePass(mode.game, start, earlier.run.elapsed) : start;
}

import type { Moved } from '../../../core/match';
import { seededRandom } from '../../../core/random';
import { Signal } from '../../../core/signal';
import type { Clock } from '../../../core/stopwatch';
import { shuffleMove } from '../../../games/link/play/game';
import type { LinkMove, LinkState } from '../../../games/link/play/state';
import type { RacerMove } from '../../../games/link/race/game';
import type { Racers } from '../../../games/link/race/standings';
import type { RoundSetup } from '../rules/acts';
import { type RaceRound, roomRace } from '../rules/race-round';
import type { Round } from '../rules/room';
import type { TeamRound } from '../rules/team-round';
import type { RoomVisit } from '../visit';

/** Short, so that all phones end the countdown together. */
const TICK_MS = 100;

/** How one phone takes part in a round's game. */
interface Part<State, Move> {
  advance(state: State, to: number): State;
  /** The board that it plays on. A latecomer to a race has none. */
  boardIn(state: State): LinkState | undefined;
  asMove(move: LinkMove): Move;
  asSent(move: Move): RacerMove['move'];
}

/** A match that a room's log drives. It has what the screens ask of any match, and never pauses. */
export class LiveMatch<Own extends Round, Move> {
  readonly changed = new Signal();
  readonly ticked = new Signal();
  readonly moved = new Signal<Moved<Own['state'], Move>>();
  readonly isLive = true;
  readonly isPaused = false;
  state: Own['state'];
  countdown = 0;

  constructor(
    private readonly visit: RoomVisit,
    public round: Own,
    private readonly part: Part<Own['state'], Move>,
  ) {
    this.state = round.state;
  }

  get setup(): RoundSetup {
    return this.round.setup;
  }

  get elapsed(): number {
    return Math.max(0, this.visit.now() - this.round.startsAt);
  }

  get isPlaying(): boolean {
    return !this.round.isOver && this.part.boardIn(this.state)?.tilesLeft !== 0;
  }

  get isInPlay(): boolean {
    return this.isPlaying;
  }

  /** Follows the room until the function that it returns is called. */
  connect(clock: Clock): () => void {
    const stopTicking = clock.every(TICK_MS, () => {
      this.update();
      this.ticked.emit();
      if (this.visit.confirmed.round?.isOver) stopTicking();
    });
    const stopFollowing = this.visit.changed.listen(() => this.update());
    this.update();
    // The page that reached a dead end may have been killed before its shuffle was kept.
    queueMicrotask(() => this.shuffleIfStuck());
    return () => {
      stopTicking();
      stopFollowing();
    };
  }

  play(move: Move): boolean {
    const { visit, round, part, elapsed: at, state: before } = this;
    if (this.countdown > 0) return false;
    if (!visit.act({ type: 'move', round: round.number, at, move: part.asSent(move) }))
      return false;
    this.moved.emit({ move, before, after: this.state });
    return true;
  }

  private update(): void {
    const { visit, round: earlier, state, countdown } = this;
    const latest = visit.room.round;
    // Its number never passes to a round of another game.
    if (latest?.number === earlier.number) this.round = latest as Own;
    const { round } = this;
    this.state = this.part.advance(
      round.state === earlier.state ? state : round.state,
      this.elapsed,
    );
    this.countdown = round.isOver
      ? 0
      : Math.max(0, Math.ceil((round.startsAt - visit.now()) / 1000));
    if (round === earlier && this.state === state && this.countdown === countdown) return;
    // Put off, because the move that led here has still to be told of.
    queueMicrotask(() => this.shuffleIfStuck());
    this.changed.emit();
  }

  /** Seeded, so that all the phones of a team come to the same shuffle. */
  private shuffleIfStuck(): void {
    const board = this.part.boardIn(this.state);
    const move =
      board?.isDeadEnd && shuffleMove(board, seededRandom(this.setup.seed + board.tilesLeft));
    if (move) this.play(this.part.asMove(move));
  }
}

export type LiveRace = LiveMatch<RaceRound, RacerMove>;
export type LiveTeam = LiveMatch<TeamRound, LinkMove>;

/** `player` is -1 for a latecomer. */
export const liveRace = (visit: RoomVisit, round: RaceRound, player: number): LiveRace =>
  new LiveMatch(visit, round, {
    advance: (racers: Racers, to) => roomRace.advance(racers, to),
    boardIn: (racers) => racers[player],
    asMove: (move): RacerMove => ({ player, move }),
    asSent: ({ move }) => move,
  });

export const liveTeam = (visit: RoomVisit, round: TeamRound): LiveTeam =>
  new LiveMatch<TeamRound, LinkMove>(visit, round, {
    advance: (state) => state,
    boardIn: (state) => state,
    asMove: (move) => move,
    asSent: (move) => move,
  });

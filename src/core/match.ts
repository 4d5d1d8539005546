import { type MatchRules, isOver } from './match-rules';
import type { MoveSource } from './move-source';
import type { Random } from './random';
import { type Position, type TimedMove, begin, giveUp, letTimePass, makeMove } from './run';
import { Signal } from './signal';
import { type Clock, Stopwatch } from './stopwatch';

export interface MatchInputs<Setup, State, Move> {
  readonly clock: Clock;
  readonly random: Random;
  /** Those who move by themselves, if not the rules' own rivals. A thumb calls `play` instead. */
  readonly sources?: readonly MoveSource<Setup, State, Move>[];
}

export interface Moved<State, Move> {
  readonly move: Move;
  readonly before: State;
  readonly after: State;
}

/** Typed as a method, so that a match of one game passes for a match of any. */
type Prepare<Setup, State, Move> = {
  prepare(start: Position<Setup, State, Move>): Position<Setup, State, Move>;
}['prepare'];

/** Drives a run from a clock and from sources of moves. It starts paused, and knows no storage. */
export class Match<Setup = unknown, State = unknown, Move = unknown> {
  /** Anything but the time has changed. */
  readonly changed = new Signal();
  readonly ticked = new Signal();
  readonly moved = new Signal<Moved<State, Move>>();
  /** The run has gained a move, ended, or given way to a new board. */
  readonly runChanged = new Signal();
  readonly pausedOrResumed = new Signal();

  /** The time played here, for a match that runs beside this one. */
  readonly playClock: Clock = {
    now: () => this.elapsed,
    every: (_, action) => this.ticked.listen(action),
  };

  isPaused = true;
  /** The seconds that are left before play resumes. */
  countdown = 0;
  private isClosed = false;
  private stopCountdown: (() => void) | undefined;
  private readonly stopwatch: Stopwatch;

  constructor(
    private readonly rules: MatchRules<Setup, State, Move>,
    public position: Position<Setup, State, Move>,
    private readonly inputs: NoInfer<MatchInputs<Setup, State, Move>>,
  ) {
    this.stopwatch = new Stopwatch(inputs.clock, () => this.tick(), rules.pace);
  }

  get state(): State {
    return this.position.state;
  }

  get setup(): Setup {
    return this.position.run.setup;
  }

  get elapsed(): number {
    return this.position.run.elapsed;
  }

  /** The board has not ended, though it may be paused. */
  get isPlaying(): boolean {
    return this.position.status === 'playing';
  }

  get isInPlay(): boolean {
    return this.isPlaying && !this.isPaused;
  }

  /** The game has ended for good. */
  get isOver(): boolean {
    return isOver(this.rules, this.position);
  }

  /** Another board follows the one that has ended. */
  get hasNextBoard(): boolean {
    return !this.isPlaying && !this.isOver;
  }

  /** Makes a move now. Returns whether it was legal. */
  play(move: Move): boolean {
    // A hint can arrive after the player has left, and the slot may hold another game by then.
    if (this.isClosed) return false;
    this.tick();
    if (!this.makeMove(move)) return false;
    this.playUntil(this.elapsed);
    return true;
  }

  /** Brings the game up to the present moment. */
  tick(): void {
    const played = this.stopwatch.read();
    if (played === 0) return;
    this.playUntil(this.elapsed + played);
    this.ticked.emit();
  }

  /** Each source's move is made at its own time, so it does not matter when the ticks fall. */
  playUntil(time: number): void {
    for (let due = this.moveDueBy(time); due; due = this.moveDueBy(time)) {
      this.passTimeUntil(due.at);
      if (!this.makeMove(due.move)) break;
    }
    this.passTimeUntil(time);
  }

  pause(): void {
    this.tick();
    this.setPaused(true);
  }

  resume(): void {
    this.setPaused(false);
    // A kill may have come between a move and the game's own answer to it.
    this.playUntil(this.elapsed);
  }

  /** `prepare` has the last word on the new board. */
  async restart(prepare?: Prepare<Setup, State, Move>): Promise<void> {
    // Another tab may have ended the game while the player was being asked.
    if (!this.isPlaying) return;
    const { rules, position, inputs } = this;
    // A copy, because the screen takes the same object for the same attempt.
    const setup = rules.restart ? rules.restart(position, inputs.random) : { ...this.setup };
    await this.startBoard(
      setup,
      false,
      rules.afterRestart?.(position) === 'game-over' ? giveUp : prepare,
    );
  }

  async startNextBoard(isPaused = false): Promise<void> {
    const { nextBoard } = this.rules;
    if (!nextBoard || !this.hasNextBoard) return;
    await this.startBoard(nextBoard.create(this.position, this.inputs.random), isPaused);
  }

  giveUp(): void {
    if (this.isPlaying) this.changeRun(giveUp(this.position));
  }

  /** Takes up a position that was reached elsewhere, paused. */
  jumpTo(position: Position<Setup, State, Move>): void {
    this.position = position;
    this.setPaused(true);
  }

  close(): void {
    this.pause();
    this.isClosed = true;
  }

  private moveDueBy(time: number): TimedMove<Move> | undefined {
    if (!this.isPlaying) return undefined;
    const { random, sources = this.rules.rivals?.(this.setup) ?? [] } = this.inputs;
    const move = this.rules.automaticMove?.(this.state, random);
    if (move !== undefined) return { at: this.elapsed, move };
    const [earliest] = sources
      .flatMap((source) => source.next(this.position) ?? [])
      .sort((a, b) => a.at - b.at);
    return earliest && earliest.at <= time ? earliest : undefined;
  }

  private makeMove(move: Move): boolean {
    const before = this.state;
    const next = makeMove(this.rules.game, this.position, move);
    if (!next) return false;
    this.changeRun(next);
    this.moved.emit({ move, before, after: next.state });
    return true;
  }

  private passTimeUntil(time: number): void {
    if (time <= this.elapsed || !this.isPlaying) return;
    const before = this.state;
    const next = letTimePass(this.rules.game, this.position, time - this.elapsed);
    if (next.status !== 'playing') return this.changeRun(next);
    this.position = next;
    if (next.state !== before) this.changed.emit();
  }

  /** A board that is ready starts at once. One that is slow to deal is dropped if play has moved on. */
  private async startBoard(
    dealing: Setup | Promise<Setup>,
    isPaused: boolean,
    prepare: Prepare<Setup, State, Move> = (start) => start,
  ): Promise<void> {
    const { run, status } = this.position;
    const setup = dealing instanceof Promise ? await dealing : dealing;
    const isStale = this.position.run.moves !== run.moves || this.position.status !== status;
    if (isStale || this.isClosed) return;
    this.changeRun(prepare(begin(this.rules.game, setup)));
    this.setPaused(isPaused);
  }

  private changeRun(position: Position<Setup, State, Move>): void {
    this.position = position;
    this.runChanged.emit();
    this.update();
  }

  private get isWaiting(): boolean {
    return this.rules.isWaiting?.(this.state) ?? false;
  }

  private setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.countDown(isPaused || this.isWaiting ? 0 : (this.rules.resumeSeconds ?? 0));
    this.pausedOrResumed.emit();
  }

  private countDown(seconds: number): void {
    this.stopCountdown?.();
    this.countdown = seconds;
    this.stopCountdown =
      seconds > 0 ? this.inputs.clock.every(1000, () => this.countDown(seconds - 1)) : undefined;
    this.update();
  }

  private update(): void {
    this.stopwatch.setRunning(this.isInPlay && !this.isWaiting && this.countdown === 0);
    this.changed.emit();
  }
}

import { Signal } from '../signal';
import type { Entry, Sent } from './protocol';

/**
 * Gives the state after an entry, or undefined if the rules refuse it. Typed as a method, so that a
 * replica of one state passes for a replica of any.
 */
type Reducer<State> = { reduce(state: State, entry: Entry): State | undefined }['reduce'];

/** The number of an entry that the server has not stored yet. */
export const UNCONFIRMED = 0;

/** A phone's copy of a room's log, with its own entries that are still on their way. */
export class Replica<State> {
  readonly changed = new Signal();
  /** One more entry has been folded into `confirmed`. */
  readonly folded = new Signal();
  readonly entries: Entry[] = [];
  /** The same on every phone that has as many entries. */
  confirmed: State;
  /** `confirmed`, and then the pending entries. */
  shown: State;
  seat: number | undefined;
  /** Their ids follow from their order, so none can clash with one that an earlier page sent. */
  private bodies: string[] = [];
  /** Entries that came ahead of their turn, by number. */
  private readonly early = new Map<number, Entry>();

  constructor(
    private readonly reduce: Reducer<State>,
    start: State,
  ) {
    this.confirmed = this.shown = start;
  }

  get pending(): Sent[] {
    const last = this.entries.findLast((entry) => this.isOwn(entry))?.id ?? 0;
    return this.bodies.map((body, index) => ({ id: last + 1 + index, body }));
  }

  /** Whether this seat has any entry of its own. */
  get hasSpoken(): boolean {
    return this.bodies.length > 0 || this.entries.some((entry) => this.isOwn(entry));
  }

  get hasGap(): boolean {
    return this.early.size > 0;
  }

  /** What was pending for another seat is void. */
  sit(seat: number): void {
    if (seat !== this.seat) this.bodies = [];
    this.seat = seat;
  }

  /** Takes the server's entries, in any order and any number of times. Times are the server's. */
  take(entries: readonly Entry[], now: number): void {
    const known = this.entries.length;
    for (const entry of entries) if (entry.n > known) this.early.set(entry.n, entry);
    for (let next = this.nextEntry(); next; next = this.nextEntry()) this.fold(next);
    if (this.entries.length > known) this.showPending(now);
  }

  /** Returns whether the rules allow it, as far as this phone knows. */
  add(body: string, now: number): boolean {
    const next = this.foresee(this.shown, body, now);
    if (next === undefined) return false;
    this.bodies.push(body);
    this.shown = next;
    this.changed.emit();
    return true;
  }

  /** Takes up what an earlier page left pending. The server may have stored some of it since. */
  restore(bodies: readonly string[], now: number): void {
    this.bodies = [...bodies];
    this.showPending(now);
  }

  isOwn(entry: Entry): entry is Entry & Sent {
    return entry.seat === this.seat && 'body' in entry;
  }

  private nextEntry(): Entry | undefined {
    return this.seat === undefined ? undefined : this.early.get(this.entries.length + 1);
  }

  private fold(entry: Entry): void {
    this.early.delete(entry.n);
    this.entries.push(entry);
    if (this.isOwn(entry) && entry.body === this.bodies[0]) this.bodies.shift();
    this.confirmed = this.reduce(this.confirmed, entry) ?? this.confirmed;
    this.folded.emit();
  }

  private showPending(now: number): void {
    this.shown = this.bodies.reduce(
      (state, body) => this.foresee(state, body, now) ?? state,
      this.confirmed,
    );
    this.changed.emit();
  }

  private foresee(state: State, body: string, at: number): State | undefined {
    const { seat } = this;
    if (seat === undefined) return undefined;
    return this.reduce(state, { n: UNCONFIRMED, at, seat, id: UNCONFIRMED, body });
  }
}

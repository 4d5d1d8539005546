import { Signal, stoppingAll } from '../signal';
import type { Clock } from '../stopwatch';
import type { Line } from './line';
import {
  type Entry,
  FINAL_REASONS,
  type FinalReason,
  type JoinRequest,
  type Joined,
  type Reason,
} from './protocol';
import type { Replica } from './replica';

export type Standing = 'joining' | 'live' | 'reconnecting' | FinalReason;

const WATCH_MS = 500;
/** An own entry that has not come back by then, or a request, casts doubt on the line. */
const PATIENCE_MS = 2000;
/** A long log on a slow line needs more, so patience doubles up to this. */
const MOST_PATIENCE_MS = 32_000;
/** No gap shows that the latest entry was missed, so a quiet room is asked this often. */
const SILENCE_MS = 8000;

export const isFinal = (standing: Standing | Reason): standing is FinalReason =>
  FINAL_REASONS.some((reason) => reason === standing);

const isSame = (one: Entry, other: Entry | undefined): boolean =>
  one.at === other?.at && one.seat === other.seat;

/** Keeps a replica in step with the server. Whatever goes wrong, the cure is to join again. */
export class Connection {
  readonly changed = new Signal();
  standing: Standing = 'joining';
  networkUrl: string | undefined;
  /** The join that is under way. */
  private attempt: object | undefined;
  private patienceMs = PATIENCE_MS;
  /** When to join again, unless the server is heard from first. */
  private doubtAt: number;
  private readonly stopListening: () => void;

  /** `aheadMs` is how far the server's clock is ahead of `clock`, as far as that is known. */
  constructor(
    private readonly line: Line,
    private readonly replica: Replica<unknown>,
    private readonly pass: Omit<JoinRequest, 'after'>,
    private readonly clock: Clock,
    public aheadMs = 0,
  ) {
    this.doubtAt = clock.now() + PATIENCE_MS;
    this.stopListening = stoppingAll(
      line.opened.listen(() => this.check()),
      line.lost.listen(() => this.onLost()),
      line.entries.listen((entry) => this.onEntry(entry)),
      line.refusals.listen((reason) => this.onRefusal(reason)),
      clock.every(WATCH_MS, () => clock.now() >= this.doubtAt && this.check()),
    );
    if (line.isOpen) this.check();
  }

  /** The server's time. */
  now(): number {
    return Math.round(this.clock.now() + this.aheadMs);
  }

  /** Shows an entry at once, and sends it when it can. Returns whether the rules allow it. */
  add(body: string): boolean {
    if (isFinal(this.standing) || !this.replica.add(body, this.now())) return false;
    const sent = this.replica.pending.at(-1);
    if (sent && this.standing === 'live') this.line.add(sent);
    this.doubtWithin(PATIENCE_MS);
    return true;
  }

  /** For when the player or the network is back. A try that began in a tunnel may hang for long. */
  wake(): void {
    if (this.standing === 'reconnecting' && !this.line.isOpen) this.line.reopen();
    else if (this.standing === 'live') this.check();
  }

  /** Asks for whatever this phone lacks, which also finds out a socket that has died unnoticed. */
  private check(): void {
    if (this.attempt || isFinal(this.standing)) return;
    if (this.line.isOpen) void this.join();
    else this.stand('reconnecting');
  }

  close(): void {
    this.attempt = undefined;
    this.stopListening();
    this.line.close();
  }

  private async join(): Promise<void> {
    const { line, replica, clock } = this;
    const attempt = (this.attempt = {});
    const askedAt = clock.now();
    // The last entry is asked for again, as proof that the server still has the same log.
    const last = replica.entries.at(-1);
    const reply = await line.join({ ...this.pass, after: last ? last.n - 1 : 0 }, this.patienceMs);
    if (attempt !== this.attempt) return;
    this.attempt = undefined;
    if (!reply) {
      this.patienceMs = Math.min(2 * this.patienceMs, MOST_PATIENCE_MS);
      this.stand('reconnecting');
      line.reopen();
    } else if ('refused' in reply) {
      this.onRefusal(reply.refused);
    } else if (last && !isSame(last, reply.entries[0])) {
      this.onLogLost();
    } else {
      this.aheadMs = reply.now - (askedAt + clock.now()) / 2;
      this.onJoined(reply);
    }
  }

  private onJoined({ seat, entries, networkUrl }: Joined): void {
    const { replica } = this;
    this.patienceMs = PATIENCE_MS;
    this.networkUrl = networkUrl;
    replica.sit(seat);
    replica.take(entries, this.now());
    for (const sent of replica.pending) this.line.add(sent);
    this.trust();
    this.stand('live');
  }

  private onEntry(entry: Entry): void {
    const { replica } = this;
    const known = replica.entries[entry.n - 1];
    if (known && !isSame(known, entry)) return this.onLogLost();
    this.aheadMs = Math.max(this.aheadMs, entry.at - this.clock.now());
    replica.take([entry], this.now());
    if (replica.hasGap) this.check();
    // The others' entries say nothing of whether this phone's have arrived.
    else if (this.standing === 'live' && (replica.isOwn(entry) || replica.pending.length === 0))
      this.trust();
  }

  private onRefusal(reason: Reason): void {
    if (isFinal(reason)) {
      this.close();
      return this.stand(reason);
    }
    this.doubtAt = this.clock.now() + WATCH_MS;
    if (reason === 'unavailable') this.stand('reconnecting');
  }

  /** Redis has come back from an old copy, so the phones could never agree again. */
  private onLogLost(): void {
    this.onRefusal('no-room');
  }

  private onLost(): void {
    this.attempt = undefined;
    this.stand('reconnecting');
  }

  private trust(): void {
    const { replica } = this;
    const isWaiting = replica.hasGap || replica.pending.length > 0;
    this.doubtAt = this.clock.now() + (isWaiting ? PATIENCE_MS : SILENCE_MS);
  }

  private doubtWithin(milliseconds: number): void {
    this.doubtAt = Math.min(this.doubtAt, this.clock.now() + milliseconds);
  }

  private stand(standing: Standing): void {
    if (standing === this.standing) return;
    this.standing = standing;
    this.changed.emit();
  }
}

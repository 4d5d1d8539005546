import type { Entry } from '../../core/room/protocol';
import { MOST_COUNTS, type Quota } from '../limits';
import type { Room } from './room';
import type { RoomState } from './state';
import type { Missing, RoomStore, Usage } from './store';

interface Kept {
  readonly state: RoomState;
  readonly log: Entry[];
  dueAt: number;
}

export class MemoryStore implements RoomStore {
  private readonly rooms = new Map<string, Kept>();
  /** When each code's room ended, oldest first. */
  private readonly ended = new Map<string, number>();
  private readonly counts = new Map<string, { sum: number; until: number }>();

  create(code: string, { state, written, dueAt }: Room): Promise<boolean> {
    const isFree = !this.rooms.has(code) && !this.ended.has(code);
    if (isFree) this.rooms.set(code, { state, log: [...written], dueAt });
    return Promise.resolve(isFree);
  }

  change<Decision extends { room: Room }>(
    code: string,
    decide: (state: RoomState) => Decision,
  ): Promise<Decision | Missing> {
    const kept = this.rooms.get(code);
    if (!kept) return Promise.resolve(this.ended.has(code) ? 'expired' : 'no-room');
    const decision = decide(kept.state);
    const { room } = decision;
    kept.log.push(...room.written);
    kept.dueAt = room.dueAt;
    if (room.hasEnded) {
      this.rooms.delete(code);
      this.ended.set(code, room.now);
    }
    return Promise.resolve(decision);
  }

  entriesAfter(code: string, n: number): Promise<Entry[]> {
    return Promise.resolve(this.rooms.get(code)?.log.slice(n) ?? []);
  }

  count(name: string, amount: number, lifeMs: number, now: number): Promise<number> {
    const sum = (this.counts.get(name)?.sum ?? 0) + amount;
    if (amount > 0) this.counts.set(name, { sum, until: now + lifeMs });
    return Promise.resolve(sum);
  }

  usage(): Promise<Usage> {
    let size = 0;
    for (const { state } of this.rooms.values()) size += state.size;
    return Promise.resolve({ rooms: this.rooms.size, size });
  }

  sweep(now: number, { most, periodMs }: Quota): Promise<string[]> {
    for (const [name, { until }] of this.counts) {
      if (until <= now || this.counts.size > MOST_COUNTS) this.counts.delete(name);
    }
    for (const [code, endedAt] of this.ended) {
      if (this.ended.size <= most && endedAt > now - periodMs) break;
      this.ended.delete(code);
    }
    const due = [...this.rooms].filter(([, { dueAt }]) => dueAt <= now);
    return Promise.resolve(due.map(([code]) => code));
  }
}

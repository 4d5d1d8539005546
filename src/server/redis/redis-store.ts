import type { Entry } from '../../core/room/protocol';
import type { Quota } from '../limits';
import type { Room } from '../rooms/room';
import type { RoomState } from '../rooms/state';
import type { Missing, RoomStore, Usage } from '../rooms/store';
import type { Client } from './client';

export const PREFIX = 'lianliankan';

const stateKey = (code: string): string => `${PREFIX}:room:${code}`;
const logKey = (code: string): string => `${PREFIX}:log:${code}`;
/** Sorted sets of codes: all rooms by when they are due, and the ended ones by when they ended. */
const DUE = `${PREFIX}:due`;
const ENDED = `${PREFIX}:ended`;
const SIZE = `${PREFIX}:size`;

const ROOMS_PER_SWEEP = 1000;

/** Writes a room only if it is still as it was read. An empty state stands for no room. */
const SWAP = `
local state, log, due, ended, size = unpack(KEYS)
local code, before, after, time, growth = unpack(ARGV)
if (redis.call('GET', state) or '') ~= before then return 0 end
if before == '' and redis.call('ZSCORE', ended, code) then return 0 end
if after == '' then
  redis.call('UNLINK', state, log)
  redis.call('ZREM', due, code)
  redis.call('ZADD', ended, time, code)
else
  redis.call('SET', state, after)
  redis.call('ZADD', due, time, code)
  if #ARGV > 5 then redis.call('RPUSH', log, unpack(ARGV, 6)) end
end
redis.call('INCRBY', size, growth)
return 1`;

export class RedisStore implements RoomStore {
  constructor(private readonly client: Client) {}

  create(code: string, room: Room): Promise<boolean> {
    return this.swap(code, '', 0, room);
  }

  async change<Decision extends { room: Room }>(
    code: string,
    decide: (state: RoomState) => Decision,
  ): Promise<Decision | Missing> {
    for (;;) {
      const before = await this.client.get(stateKey(code));
      if (before === null) {
        return (await this.client.zScore(ENDED, code)) === null ? 'no-room' : 'expired';
      }
      const state = JSON.parse(before) as RoomState;
      const { size } = state;
      const decision = decide(state);
      if (await this.swap(code, before, size, decision.room)) return decision;
    }
  }

  async entriesAfter(code: string, n: number): Promise<Entry[]> {
    const texts = await this.client.lRange(logKey(code), n, -1);
    return texts.map((text) => JSON.parse(text) as Entry);
  }

  async count(name: string, amount: number, lifeMs: number): Promise<number> {
    const key = `${PREFIX}:${name}`;
    const [sum] = await this.client.multi().incrBy(key, amount).pExpire(key, lifeMs).execTyped();
    return sum;
  }

  async usage(): Promise<Usage> {
    const [rooms, size] = await Promise.all([this.client.zCard(DUE), this.client.get(SIZE)]);
    return { rooms, size: Number(size) };
  }

  async sweep(now: number, { most, periodMs }: Quota): Promise<string[]> {
    const [due] = await Promise.all([
      this.client.zRangeByScore(DUE, '-inf', now, { LIMIT: { offset: 0, count: ROOMS_PER_SWEEP } }),
      this.client.zRemRangeByScore(ENDED, '-inf', now - periodMs),
      this.client.zRemRangeByRank(ENDED, 0, -most - 1),
    ]);
    return due;
  }

  private async swap(code: string, before: string, oldSize: number, room: Room): Promise<boolean> {
    const [after, time, size] = room.hasEnded
      ? ['', room.now, 0]
      : [JSON.stringify(room.state), room.dueAt, room.state.size];
    if (after === before) return true;
    const entries = room.written.map((entry) => JSON.stringify(entry));
    const reply = await this.client.eval(SWAP, {
      keys: [stateKey(code), logKey(code), DUE, ENDED, SIZE],
      arguments: [code, before, after, String(time), String(size - oldSize), ...entries],
    });
    return reply === 1;
  }
}

import { describe, expect, it } from 'vitest';
import { LIMITS, MOST_COUNTS } from '../../../src/server/limits';
import { MemoryStore } from '../../../src/server/rooms/memory-store';
import { describeRooms } from '../../support/room-contract';

describe('rooms in memory', () => describeRooms(() => new MemoryStore()));

it('forgets the counts that are old, and the first of too many', async () => {
  const store = new MemoryStore();
  for (let name = 0; name <= MOST_COUNTS; name++) await store.count(String(name), 1, 1000, 0);
  const countsAt = async (now: number) => {
    await store.sweep(now, LIMITS.endedCodes);
    return Promise.all(['0', '1'].map((name) => store.count(name, 0, 1000, now)));
  };
  expect(await countsAt(999)).toEqual([0, 1]);
  expect(await countsAt(1000)).toEqual([0, 0]);
});

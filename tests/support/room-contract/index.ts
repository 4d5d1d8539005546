import { afterEach, describe, expect } from 'vitest';
import type { Limits } from '../../../src/server/limits';
import type { RoomStore } from '../../../src/server/rooms/store';
import { Hall } from '../hall';
import { entries } from './entries';
import { limits } from './limits';
import { presence } from './presence';
import { seats } from './seats';

/** What rooms do, whichever store keeps them. `emptyStore` is called once for each test. */
export function describeRooms(emptyStore: () => RoomStore): void {
  let hall: Hall;
  const open = (smaller?: Partial<Limits>) => (hall = new Hall(emptyStore(), smaller));
  afterEach(() => expect(hall.errors).toEqual([]));
  for (const [name, part] of Object.entries({ seats, entries, presence, limits })) {
    describe(name, () => part(open));
  }
}

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MemoryStore } from '../../../src/server/rooms/memory-store';
import { Hall, RULES, tokenOf } from '../../support/hall';

const identity = { token: tokenOf(1), rules: RULES };
const request = { ...identity, code: 'AAAAAA', visit: 1, after: 0 };

it.each([
  ['create', { ...identity, token: 'short' }],
  ['create', { ...identity, rules: '3' }],
  ['join', { ...request, after: -1 }],
  ['join', { ...request, visit: 1.5 }],
  ['join', { ...request, code: 'AAAAAAA' }],
  ['add', { id: 0, body: '' }],
  ['add', { id: 1, body: 'x'.repeat(4001) }],
  ['add', { id: 1, body: Buffer.from('x') }],
  ['gesture', 'x'.repeat(101)],
  ['order', { type: 'remove' }],
  ['order', { type: 'lock', isLocked: 1 }],
])('refuses a malformed %s (%#)', async (name, message) => {
  const { seats, log } = await new Hall(new MemoryStore()).room(1);
  expect(await seats[0].guest[name](message)).toEqual({ refused: 'malformed' });
  expect(await log()).toEqual([]);
});

it('refuses any other data', async () => {
  const { seats } = await new Hall(new MemoryStore()).room(1);
  const names = fc.constantFrom('create', 'join', 'add', 'order');
  await fc.assert(
    fc.asyncProperty(names, fc.anything({ withTypedArray: true }), async (name, data) => {
      expect(await seats[0].guest[name](data)).toEqual({ refused: 'malformed' });
    }),
  );
});

it("lets no phone write the server's part of an entry", async () => {
  const hall = new Hall(new MemoryStore());
  const { seats } = await hall.room(2);
  await seats[1].guest.add({ id: 1, body: '', n: 9, at: 9, seat: 0, event: 'host' });
  expect(seats[1].entries).toEqual([{ n: 4, at: hall.now, seat: 1, id: 1, body: '' }]);
});

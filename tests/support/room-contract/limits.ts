import { expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { LONGEST_BODY } from '../../../src/core/room/protocol';
import type { Limits } from '../../../src/server/limits';
import type { Hall } from '../hall';

const LONG = 'x'.repeat(LONGEST_BODY.entry);

/** Adds entries from `id` on until one is refused. */
async function fill({ guest }, body = '', id = 1): Promise<[stored: number, reason: string]> {
  for (let stored = 0; stored < 5000; stored++) {
    const { refused } = await guest.add({ id: id + stored, body });
    if (refused) return [stored, refused];
  }
  throw new Error('Nothing was refused');
}

export function limits(open: (limits?: Partial<Limits>) => Hall): void {
  it('holds a seat to its rate, on whichever socket, and no other seat', async () => {
    const hall = open();
    const { code, seats } = await hall.room(3);
    expect(await fill(seats[0])).toEqual([400, 'too-fast']);
    expect(await seats[1].guest.add({ id: 1, body: '' })).toEqual({});
    await hall.pass(1);
    const again = hall.connect();
    await again.join(code, 0);
    expect(await fill(again, '', 401)).toEqual([20, 'too-fast']);
  });

  it('counts coming back, locking and reading a long log towards the rate', async () => {
    const hall = open({ seatRate: { burst: 30, perSecond: 1 } });
    const { code, seats } = await hall.room(1);
    await fill(seats[0], LONG);
    const refusal = { refused: 'too-fast' };
    expect(await seats[0].guest.order({ type: 'lock', isLocked: true })).toEqual(refusal);
    expect(await seats[0].join(code, 0)).toEqual(refusal);
    expect(await seats[0].join(code, 0, { after: 30 })).toMatchObject({ seat: 0 });
    await seats[0].close();
    expect(await hall.connect().join(code, 0, { after: 30 })).toEqual(refusal);
  });

  it('passes ten gestures a second for good, and not a flood', async () => {
    const hall = open();
    const { seats } = await hall.room(2);
    const wave = (times: number) => Promise.all(range(times).map(() => seats[0].guest.gesture('')));
    for (let second = 0; second < 30; second++) await wave(10).then(() => hall.pass(1));
    expect((await wave(101)).at(-1)).toEqual({ refused: 'too-fast' });
    expect(seats[1].gestures).toHaveLength(400);
  });

  it("stops a seat at its part of the log, and only arrivals at the room's", async () => {
    const hall = open({ seatLogSize: 10_000, roomLogSize: 25_000 });
    const { code, seats } = await hall.room(3);
    expect(await fill(seats[0], LONG)).toEqual([3, 'log-full']);
    expect(await fill(seats[1])).toEqual([99, 'log-full']);
    expect(await seats[0].guest.order({ type: 'leave' })).toEqual({});
    await seats[0].join(code, 0);
    expect(await fill(seats[0], LONG)).toEqual([3, 'log-full']);
    expect(await hall.connect().join(code, 3)).toEqual({ refused: 'log-full' });
    expect(await fill(seats[2])).toEqual([99, 'log-full']);
  });

  it('takes only so many arrivals', async () => {
    const { code, seats } = await open({ arrivalsInRoom: 2 }).room(2);
    await seats[1].guest.order({ type: 'leave' });
    expect(await seats[1].join(code, 1)).toEqual({ refused: 'log-full' });
  });

  it('stops new rooms and the largest ones while all logs are too large', async () => {
    const hall = open({ allLogsSize: 8000 });
    const [large, small] = [await hall.room(1), await hall.room(1)];
    for (const id of [1, 2]) await large.seats[0].guest.add({ id, body: LONG });
    await hall.pass(1);
    expect(await fill(large.seats[0], '', 3)).toEqual([0, 'server-full']);
    expect(await small.seats[0].guest.add({ id: 1, body: '' })).toEqual({});
    expect(await hall.create()).toEqual({ refused: 'server-full' });
    await large.seats[0].guest.order({ type: 'leave' });
    expect(await hall.create()).toHaveProperty('code');
  });

  it('holds only so many rooms', async () => {
    const hall = open({ rooms: 1 });
    const { seats } = await hall.room(1);
    expect(await hall.create('elsewhere')).toEqual({ refused: 'server-full' });
    await seats[0].guest.order({ type: 'leave' });
    expect(await hall.create('elsewhere')).toHaveProperty('code');
  });

  it('makes 100 rooms an hour for one address', async () => {
    const hall = open();
    const replies = await Promise.all(range(101).map(() => hall.create()));
    expect(replies.filter(({ refused }) => refused)).toEqual([{ refused: 'too-many-rooms' }]);
    expect(await hall.create('elsewhere')).toHaveProperty('code');
    await hall.pass(3600, 3600);
    expect(await hall.create()).toHaveProperty('code');
  });

  it('stops a guesser for a while, and not the seated players at the same address', async () => {
    const hall = open();
    const { code } = await hall.room(1);
    const guesses = await Promise.all(range(101).map(() => hall.connect().join('AAAAAA', 9)));
    const refusal = { refused: 'too-many-guesses' };
    expect(guesses.filter(({ refused }) => refused !== 'no-room')).toEqual([refusal]);
    expect(await hall.connect().join(code, 9)).toEqual(refusal);
    expect(await hall.connect().join(code, 0)).toMatchObject({ seat: 0 });
    expect(await hall.connect('elsewhere').join(code, 1)).toMatchObject({ seat: 1 });
    await hall.pass(600, 600);
    expect(await hall.connect().join(code, 9)).toMatchObject({ seat: 2 });
  });

  it('remembers only the last ended codes', async () => {
    const hall = open({ endedCodes: { most: 1, periodMs: 60_000 } });
    const rooms = [await hall.room(1), await hall.room(1)];
    for (const { seats } of rooms) {
      await seats[0].guest.order({ type: 'leave' });
      await hall.pass(1);
    }
    const replies = await Promise.all(rooms.map(({ code }) => hall.connect().join(code, 0)));
    expect(replies).toEqual([{ refused: 'no-room' }, { refused: 'expired' }]);
  });
}

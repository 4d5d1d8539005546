import { expect, it } from 'vitest';
import type { Limits } from '../../../src/server/limits';
import type { Hall } from '../hall';

const HOUR = 3600;

export function presence(open: (limits?: Partial<Limits>) => Hall): void {
  it('keeps quiet seats present, even if their server sleeps past the lease', async () => {
    const hall = open();
    const { log } = await hall.room(1);
    await hall.pass(60);
    await hall.pass(60, 60);
    expect(await log()).toEqual([]);
  });

  it('waits 15 s for a host, and then chooses a seat that is present', async () => {
    const hall = open();
    const { code, seats, log } = await hall.room(3);
    await seats[0].close();
    await seats[1].close();
    await hall.pass(14);
    expect(await log()).toEqual(['0 away', '1 away']);
    await hall.pass(1);
    await hall.connect().join(code, 0);
    expect(await log()).toEqual(['0 away', '1 away', '2 host', '0 back']);
  });

  it('keeps a host who is back in time', async () => {
    const hall = open();
    const { code, seats, log } = await hall.room(2);
    await seats[0].close();
    await hall.pass(14);
    await hall.connect().join(code, 0);
    await hall.pass(20);
    expect(await log()).toEqual(['0 away', '0 back']);
  });

  it('replaces a host who leaves at once, or else with the first to come back', async () => {
    const hall = open();
    const { code, seats, log } = await hall.room(3);
    await seats[0].guest.order({ type: 'leave' });
    await seats[2].close();
    await seats[1].guest.order({ type: 'leave' });
    await hall.connect().join(code, 2);
    expect(await log()).toEqual(['0 left', '1 host', '2 away', '1 left', '2 back', '2 host']);
  });

  it('finds the seats of a dead server away, and replaces its host', async () => {
    const hall = open();
    const { log } = await hall.room(2);
    hall.servers.shift();
    await hall.pass(10);
    expect(await log()).toEqual(['0 away']);
    await hall.pass(15);
    expect(await log()).toEqual(['0 away', '1 host']);
  });

  it('brings back the seats of a server that was only cut off', async () => {
    const hall = open();
    const { log } = await hall.room(2);
    const cutOff = hall.servers.pop();
    await hall.pass(10);
    hall.servers.push(cutOff);
    await hall.pass(1);
    expect(await log()).toEqual(['1 away', '1 back']);
  });

  it('replaces a maker who never sits down', async () => {
    const hall = open();
    const { code } = await hall.create();
    const friend = hall.connect();
    await friend.join(code, 1);
    await hall.pass(25);
    expect(friend.entries.at(-1)).toMatchObject({ seat: 1, event: 'host' });
  });

  it('ends an idle room, tells its sockets, and forgets its code a day later', async () => {
    const hall = open({ leaseMs: 2 * HOUR * 1000, unseatedMs: Infinity });
    const { code, seats } = await hall.room(2);
    await hall.pass(5 * HOUR, HOUR);
    await seats[0].guest.add({ id: 1, body: 'still here' });
    await hall.pass(5 * HOUR, HOUR);
    expect(seats[0].refusals).toEqual([]);
    await hall.pass(HOUR, HOUR);
    expect(seats.map(({ refusals }) => refusals)).toEqual([['expired'], ['expired']]);
    await hall.pass(23 * HOUR, HOUR);
    expect(await seats[0].join(code, 0)).toEqual({ refused: 'expired' });
    await hall.pass(HOUR, HOUR);
    expect(await seats[0].join(code, 0)).toEqual({ refused: 'no-room' });
  });

  it('closes a socket that has had no seat for 30 s', async () => {
    const hall = open();
    const { seats } = await hall.room(2);
    const loiterer = hall.connect();
    const closed = () => [loiterer, ...seats].map(({ isClosed }) => isClosed);
    await hall.pass(29);
    await seats[1].guest.order({ type: 'leave' });
    expect(closed()).toEqual([false, false, false]);
    await hall.pass(1);
    expect([closed(), loiterer.refusals]).toEqual([[true, false, false], ['not-seated']]);
    await hall.pass(29);
    expect(closed()).toEqual([true, false, true]);
  });
}

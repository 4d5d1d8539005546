import { expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { isCode } from '../../../src/core/room/code';
import { type Hall, RULES, tokenOf, told } from '../hall';

export function seats(open: () => Hall): void {
  it('begins a room with its maker as host, and gives each room a code of its own', async () => {
    const hall = open();
    const { code } = await hall.create();
    expect(isCode(code)).toBe(true);
    expect(await hall.connect().join(code, 0)).toEqual({
      seat: 0,
      now: hall.now,
      entries: [
        { n: 1, at: hall.now, seat: 0, event: 'joined' },
        { n: 2, at: hall.now, seat: 0, event: 'host' },
      ],
    });
    const other = await hall.connect().guest.create({ token: tokenOf(0), rules: RULES });
    expect(other).toEqual({ code: expect.not.stringContaining(code) });
  });

  it('seats six of those who come at once, each on a seat of their own', async () => {
    const hall = open();
    const { code } = await hall.room(1);
    const replies = await Promise.all(range(8).map((n) => hall.connect().join(code, n + 1)));
    const outcomes = replies.map(({ seat, refused }) => refused ?? seat);
    expect(outcomes.sort()).toEqual([1, 2, 3, 4, 5, 'full', 'full', 'full']);
  });

  it('seats nobody with other rules, and says whose are older', async () => {
    const hall = open();
    const { code, log } = await hall.room(1);
    const join = (rules: number) => hall.connect().join(code, 1, { rules });
    expect(await join(RULES - 1)).toEqual({ refused: 'phone-is-older' });
    expect(await join(RULES + 1)).toEqual({ refused: 'room-is-older' });
    expect(await log()).toEqual([]);
  });

  it('locks strangers out, and not those who have a seat', async () => {
    const hall = open();
    const { code, seats, log } = await hall.room(2);
    const lock = (isLocked: boolean) => seats[0].guest.order({ type: 'lock', isLocked });
    expect([await lock(true), await lock(true)]).toEqual([{}, {}]);
    expect(await hall.connect().join(code, 2)).toEqual({ refused: 'locked' });
    await seats[1].close();
    expect(await hall.connect().join(code, 1)).toMatchObject({ seat: 1 });
    await lock(false);
    await hall.connect().join(code, 2);
    expect(await log()).toEqual(['0 locked', '1 away', '1 back', '0 unlocked', '2 joined']);
  });

  it('takes orders from the host alone', async () => {
    const { seats, log } = await open().room(2);
    for (const order of [
      { type: 'lock', isLocked: true },
      { type: 'remove', seat: 0 },
    ]) {
      expect(await seats[1].guest.order(order)).toEqual({ refused: 'not-host' });
    }
    expect(await log()).toEqual([]);
  });

  it.each([1, 2])('tells seat %i that it is removed, and keeps it out', async (seat) => {
    const hall = open();
    const { code, seats } = await hall.room(3);
    await seats[0].guest.order({ type: 'remove', seat });
    await hall.reviewed();
    expect(seats[seat].refusals).toEqual(['removed']);
    await seats[0].guest.add({ id: 1, body: 'unheard' });
    expect(told(seats[seat].entries.at(-1))).toBe(`${seat} removed`);
    expect(await seats[seat].guest.gesture('wave')).toEqual({ refused: 'not-seated' });
    expect(await hall.connect().join(code, seat)).toEqual({ refused: 'removed' });
  });

  it('gives one who left a new seat, with ids from 1', async () => {
    const { code, seats, log } = await open().room(2);
    await seats[1].guest.add({ id: 1, body: 'first' });
    await seats[1].guest.order({ type: 'leave' });
    expect(await seats[1].join(code, 1)).toMatchObject({ seat: 2 });
    await seats[1].guest.add({ id: 1, body: 'again' });
    expect(await log()).toEqual(['1: first', '1 left', '2 joined', '2: again']);
  });

  it('hands a seat to the newer tab, for good', async () => {
    const hall = open();
    const { code, seats, log } = await hall.room(1);
    const [older, newer] = [seats[0], hall.connect()];
    await newer.join(code, 0, { visit: 2 });
    await hall.reviewed();
    expect(older.refusals).toEqual(['replaced']);
    expect(await older.join(code, 0)).toEqual({ refused: 'replaced' });
    await older.close();
    await newer.guest.add({ id: 1, body: 'mine' });
    expect(await log()).toEqual(['0: mine']);
  });

  it('stores nothing from a replaced socket whose server has not heard of it', async () => {
    const hall = open();
    const { code, seats, log } = await hall.room(2);
    hall.servers.pop();
    await hall.connect().join(code, 1, { visit: 2 });
    expect(await seats[1].guest.add({ id: 1, body: 'late' })).toEqual({ refused: 'replaced' });
    await seats[1].close();
    expect(await log()).toEqual([]);
  });

  it("does not let a late request on a page's old socket unseat its new one", async () => {
    const hall = open();
    const { code, seats } = await hall.room(1);
    await hall.pass(1);
    const newer = hall.connect();
    await newer.join(code, 0);
    expect(await seats[0].join(code, 0)).toEqual({ refused: 'not-seated' });
    expect(await newer.guest.add({ id: 1, body: 'mine' })).toEqual({});
  });

  it('lets a socket sit in one room at a time', async () => {
    const hall = open();
    const [first, second] = [await hall.room(1), await hall.room(1)];
    await first.seats[0].join(second.code, 1);
    expect([await first.log(), await second.log()]).toEqual([['0 away'], ['1 joined']]);
  });

  it('tells a room that everybody has left from a wrong code', async () => {
    const hall = open();
    const { code, seats } = await hall.room(2);
    for (const { guest } of seats) expect(await guest.order({ type: 'leave' })).toEqual({});
    expect(await hall.connect().join(code, 0)).toEqual({ refused: 'expired' });
    expect(await hall.connect().join('AAAAAA', 0)).toEqual({ refused: 'no-room' });
    expect(await hall.store.usage()).toEqual({ rooms: 0, size: 0 });
    // The other server draws the ended code first.
    hall.servers.reverse();
    expect(await hall.create()).toEqual({ code: expect.not.stringContaining(code) });
  });
}

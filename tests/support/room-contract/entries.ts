import { expect, it, vi } from 'vitest';
import { range } from '../../../src/core/lists';
import { type Hall, told } from '../hall';

export function entries(open: () => Hall): void {
  it('stores an entry once, refuses one that skips an id, and sends only what it stored', async () => {
    const { seats, log } = await open().room(2);
    const add = (id: number) => seats[0].guest.add({ id, body: `move ${id}` });
    const replies = await Promise.all([1, 1, 3, 2, 1].map(add));
    expect(replies).toEqual([{}, {}, { refused: 'out-of-order' }, {}, {}]);
    expect(await log()).toEqual(['0: move 1', '0: move 2']);
    expect(seats[1].entries.map(told)).toEqual(await log());
  });

  it("numbers six seats' bursts as one log, and keeps each seat's order", async () => {
    const hall = open();
    const { code, seats } = await hall.room(6);
    const ids = range(200).map((index) => index + 1);
    await Promise.all(seats.flatMap(({ guest }) => ids.map((id) => guest.add({ id, body: '' }))));
    const log = await hall.store.entriesAfter(code, 7);
    expect(log.map(({ n }) => n)).toEqual(range(1200).map((index) => index + 8));
    for (const seat of range(6)) {
      expect(log.filter((entry) => entry.seat === seat).map(({ id }) => id)).toEqual(ids);
    }
    expect(seats[5].entries.toSorted((a, b) => a.n - b.n)).toEqual(log);
  });

  it('gives a body back exactly, and the entries after any number, writing nothing', async () => {
    const { code, seats } = await open().room(1);
    const body = '<b>"\\\u0000连连看🦊\ud800';
    await seats[0].guest.add({ id: 1, body });
    const after = (n: number) => seats[0].join(code, 0, { after: n });
    expect((await after(2)).entries).toMatchObject([{ n: 3, seat: 0, id: 1, body }]);
    expect((await after(3)).entries).toEqual([]);
  });

  it('misses no entry that is added while a socket joins', async () => {
    const hall = open();
    const { code, seats } = await hall.room(1);
    const latecomer = hall.connect();
    latecomer.enter = async () => {
      await seats[0].guest.add({ id: 1, body: 'meanwhile' });
      latecomer.code = code;
    };
    expect((await latecomer.join(code, 1)).entries.map(told)).toContain('0: meanwhile');
  });

  it("never lets the log's time fall", async () => {
    const hall = open();
    const { seats } = await hall.room(1);
    const before = hall.now;
    hall.now -= 3_600_000;
    await seats[0].guest.add({ id: 1, body: '' });
    expect(seats[0].entries).toMatchObject([{ at: before }]);
  });

  it('passes a gesture to the others in the room, and does not store it', async () => {
    const hall = open();
    const [{ seats, log }, other] = [await hall.room(2), await hall.room(1)];
    await seats[1].guest.gesture('wave');
    const heard = [...seats, ...other.seats].map(({ gestures }) => gestures);
    expect(heard).toEqual([[{ seat: 1, body: 'wave' }], [], []]);
    expect(await log()).toEqual([]);
  });

  it('takes nothing from a socket without a seat', async () => {
    const { guest } = open().connect();
    const asked = [
      guest.add({ id: 1, body: '' }),
      guest.gesture(''),
      guest.order({ type: 'leave' }),
    ];
    expect(await Promise.all(asked)).toEqual(Array(3).fill({ refused: 'not-seated' }));
  });

  it('confirms nothing that the store did not take, and goes on afterwards', async () => {
    const hall = open();
    const { seats } = await hall.room(1);
    const add = () => seats[0].guest.add({ id: 1, body: 'move' });
    vi.spyOn(hall.store, 'change').mockRejectedValueOnce('away');
    expect(await add()).toEqual({ refused: 'unavailable' });
    expect([hall.errors.splice(0), seats[0].entries]).toEqual([['away'], []]);
    await add();
    expect(seats[0].entries.map(told)).toEqual(['0: move']);
  });
}

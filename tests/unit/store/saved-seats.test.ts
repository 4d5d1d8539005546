import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Replica } from '../../../src/core/room/replica';
import { afterEntry } from '../../../src/modes/room/rules';
import { EMPTY_ROOM } from '../../../src/modes/room/rules/room';
import { SavedSeats } from '../../../src/store/saved-seats';
import { MemoryStorage, awaited, openTab, pass, useFakeTime } from '../../support/device';

useFakeTime();

const sample = JSON.parse(readFileSync('tests/fixtures/v3/seat.json', 'utf8'));
const { code } = sample.seat;

async function seatsWith(seat = sample.seat, log = sample.log) {
  const storage = new MemoryStorage(
    new Map([
      [`seat:${code}`, seat],
      [`room-log:${code}`, log],
    ]),
  );
  return { storage, seats: new SavedSeats(await openTab(storage)) };
}

test('the sample of version 1 opens on the board that its player saw, pending pairs included', async () => {
  const { saved, entries } = await awaited((await seatsWith()).seats.open(code));
  expect(saved).toEqual({ ...sample.seat, visit: sample.seat.visit + 1 });
  const replica = new Replica(afterEntry, EMPTY_ROOM);
  replica.sit(saved.seat);
  replica.take(entries, 0);
  replica.restore(saved.own, saved.usedAt + saved.aheadMs);
  const isEmpty = replica.shown.round.state[0].board.cells.map((cell) => cell === 0);
  expect(isEmpty).toEqual(sample.labels.map((label) => label.startsWith('Empty')));
});

test('a damaged log keeps the token, and a damaged seat gets a new one', async () => {
  const withoutLog = await awaited((await seatsWith(sample.seat, [7])).seats.open(code));
  expect(withoutLog).toMatchObject({ saved: { token: sample.seat.token, own: [] }, entries: [] });
  const { saved, entries } = await awaited((await seatsWith({ version: 1 })).seats.open(code));
  expect(saved.token).toMatch(/^[\da-f]{32}$/);
  expect([saved.token === sample.seat.token, entries]).toEqual([false, []]);
});

test('an older tab does not write over the newer one’s seat', async () => {
  const { seats, storage } = await seatsWith();
  const older = await awaited(seats.open(code));
  const newer = await awaited(seats.open(code));
  await awaited(seats.save({ ...older.saved, own: [] }));
  expect(storage.data.get(`seat:${code}`)).toEqual(newer.saved);
});

test('a seat is forgotten a week after its last use', async () => {
  const { seats, storage } = await seatsWith({ ...sample.seat, usedAt: Date.now() });
  await pass(6 * 86_400_000);
  expect(await awaited(seats.list())).toHaveLength(1);
  await pass(2 * 86_400_000);
  expect(await awaited(seats.list())).toEqual([]);
  await pass(100);
  expect([...storage.data.keys()].filter((key) => key.includes(code))).toEqual([]);
});

test('a page whose storage has begun to fail comes back as a later visit of its seat', async () => {
  const { seats, storage } = await seatsWith();
  const { saved } = await awaited(seats.open(code));
  await awaited(seats.save(saved));
  storage.behave({ fails: () => true });
  const again = await awaited(seats.open(code));
  expect(again.saved).toMatchObject({ token: saved.token, visit: saved.visit + 1 });
});

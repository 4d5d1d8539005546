import { expect } from 'vitest';
import { range } from '../../../src/core/lists';
import { pickOne } from '../../../src/core/random';
import { pairsPlayed } from '../../../src/games/link/play/state';
import { createRoom } from '../../../src/modes/room/create-room';
import { afterEntry } from '../../../src/modes/room/rules';
import { outcomeFor } from '../../../src/modes/room/rules/outcome';
import { EMPTY_ROOM } from '../../../src/modes/room/rules/room';
import { tallyOf } from '../../../src/store/totals';
import { Phone } from './phone';
import { World } from './world';

const HOUR_MS = 3_600_000;

/** Plays a room's rounds through delays, repeats, cuts, reloads and kills, and checks what is left. */
export async function playEvening(seed, roundCount) {
  const world = new World(seed);
  const realNow = Date.now;
  // Each phone learns the server's time, which is not its own.
  Date.now = () => world.time - 777_777;
  try {
    const phones = await play(world, roundCount);
    return await check(world, phones, roundCount);
  } finally {
    Date.now = realNow;
  }
}

async function play(world, roundCount) {
  const phones = range(world.between(2, 7)).map(() => new Phone(world));
  let code;
  while (!code) {
    let made;
    void createRoom(phones[0].newPage()).then((answer) => (made = answer));
    await world.runUntil(() => made, HOUR_MS);
    ({ code } = made);
  }
  phones.forEach((phone, index) => {
    world.after(index * world.between(0, 4000), () => phone.open(code));
    world.every(world.between(300, 1500), () => phone.takeTurn(roundCount));
  });
  const stopMishaps = world.every(
    2500,
    () => world.chance(0.5) && pickOne(phones, world.random).haveMishap(),
  );
  const hasEnded = ({ visit }) =>
    visit?.confirmed.round?.number === roundCount && visit.confirmed.round.isOver;
  await world.runUntil(() => phones.some(hasEnded), HOUR_MS);
  stopMishaps();
  world.stallChance = 0;
  const quietAt = world.time + 60_000;
  await world.runUntil(() => world.time > quietAt, HOUR_MS);
  return phones;
}

async function check(world, phones, roundCount) {
  const rounds = new Map();
  const log = await world.store.entriesAfter(phones[0].visit.code, 0);
  const room = log.reduce((before, entry) => {
    const after = afterEntry(before, entry) ?? before;
    if (after.round) rounds.set(after.round.number, after.round);
    return after;
  }, EMPTY_ROOM);
  expect([rounds.size, room.seats.length]).toEqual([roundCount, phones.length]);

  const races = [...rounds.values()].filter(({ game }) => game === 'race');
  for (const { visit, made, records } of phones) {
    const { id } = visit.own;
    expect(JSON.stringify([visit.standing, visit.room])).toBe(JSON.stringify(['live', room]));
    const counted = races
      .filter(({ seats }) => seats.includes(id))
      .map(({ number, state, seats }) => [
        number,
        pairsPlayed(state[seats.indexOf(id)]).map(({ move }) => move.pair),
      ]);
    expect([...made]).toEqual(counted);
    const played = [...rounds.values()].filter((round) => outcomeFor(round, id));
    expect(tallyOf(records, 'room').played).toBe(played.length);
  }
  const racers = races.flatMap(({ state }) => state);
  return {
    mishaps: phones.reduce((sum, { mishaps }) => sum + mishaps, 0),
    attacks: racers.flatMap(({ attacks }) => attacks).length,
    shuffles: racers
      .flatMap(({ history }) => history.done)
      .filter(({ move }) => move.type === 'shuffle').length,
  };
}

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random';
import { UNCONFIRMED } from '../../../src/core/room/replica';
import { LONGEST_BODY } from '../../../src/core/room/protocol';
import { openPairs } from '../../../src/games/link/board/links';
import { RULES } from '../../../src/games/link/board/movement';
import { lastMoveAt } from '../../../src/games/link/race/racer';
import { standings, targetOf } from '../../../src/games/link/race/standings';
import { RULES_VERSION, afterEntry } from '../../../src/modes/room/rules';
import { SIZES, TEAM_SIZES } from '../../../src/modes/room/rules/choices';
import { dealRound } from '../../../src/modes/room/rules/deal';
import { outcomeFor } from '../../../src/modes/room/rules/outcome';
import { EMPTY_ROOM } from '../../../src/modes/room/rules/room';
import { NO_RECORDS } from '../../../src/store/formats/records';
import { withResult } from '../../../src/store/records';
import { pair, winningMoves } from '../../support/play';
import { RoomTable, teamTrap } from '../../support/room';
import { sampleEvening, summaryOf } from '../../support/room-sample';

const winsOf = ({ room }) => room.seats.map(({ wins }) => wins);

describe('the lobby', () => {
  test('gives each seat its own animal and colour, and a freed one to the next', () => {
    const table = new RoomTable(6);
    expect(new Set(table.room.seats.map(({ animal }) => animal)).size).toBe(6);
    expect(table.room.seats.map(({ colour }) => colour)).toEqual([0, 1, 2, 3, 4, 5]);
    table.tell(1, 'left');
    table.tell(6, 'joined');
    expect(table.seat(6)).toMatchObject({ animal: 'panda', colour: 1, wins: 0 });
  });

  test('takes a name without its direction marks, and no animal that another has', () => {
    const table = new RoomTable();
    table.act(1, { type: 'look', name: ' \u202eMei\n', animal: 'fox' });
    expect(table.seat(1)).toMatchObject({ name: 'Mei', animal: 'panda' });
    table.act(1, { type: 'look', name: '<b>', animal: 'pig' });
    expect(table.seat(1)).toMatchObject({ name: '<b>', animal: 'pig' });
  });

  test('leaves choosing, starting, ending and others’ head starts to the host', () => {
    const table = new RoomTable();
    const headStart = (seat) => ({ type: 'head-start', seat, headStart: 'small' });
    const start = dealRound(table.room, table.random);
    expect(table.act(1, { type: 'choose', choices: table.room.choices })).toBe(false);
    expect([table.act(1, headStart(2)), table.act(1, headStart(1))]).toEqual([false, true]);
    expect([table.act(1, start), table.act(0, start)]).toEqual([false, true]);
    expect(table.act(1, { type: 'end', round: 1 })).toBe(false);
    table.tell(1, 'host');
    expect(table.act(0, { type: 'end', round: 1 })).toBe(false);
    expect(table.act(1, { type: 'end', round: 1 })).toBe(true);
  });

  test('starts one round for a double tap, and none before the server has stored it', () => {
    const table = new RoomTable();
    const [first, second] = [1, 2].map(() => dealRound(table.room, table.random));
    const pending = { n: UNCONFIRMED, at: 0, seat: 0, id: 1, body: JSON.stringify(first) };
    expect(afterEntry(table.room, pending)).toBe(table.room);
    expect([table.act(0, first), table.act(0, second)]).toEqual([true, false]);
    expect(table.act(0, { ...second, round: 2 })).toBe(false);
  });

  test('refuses a board that its proof does not clear, and sliding tiles for a team', () => {
    const table = new RoomTable();
    const start = dealRound(table.room, table.random);
    const withSetup = (changes) => ({ ...start, setup: { ...start.setup, ...changes } });
    expect(table.act(0, withSetup({ proof: start.setup.proof.slice(1) }))).toBe(false);
    expect(
      table.act(
        0,
        withSetup({
          board: 'AB-BA',
          proof: [
            [0, 3],
            [1, 2],
          ],
        }),
      ),
    ).toBe(false);
    table.choose({ size: 'small', rule: 'down' });
    table.choose({ size: 'medium' });
    expect(table.act(0, { ...dealRound(table.room, table.random), game: 'team' })).toBe(false);
  });

  test.for(RULES)('deals every size under %s in an entry that fits, head starts too', (rule) => {
    for (const size of SIZES) {
      const table = new RoomTable(2);
      table.act(0, { type: 'head-start', seat: 1, headStart: 'medium' });
      table.start({ rule, size });
      expect(table.entries.at(-1).body.length).toBeLessThan(LONGEST_BODY.entry / 2);
      const { proof } = table.round.setup;
      const given = proof.length - table.boardOf(1).tilesLeft / 2;
      expect(given).toBe(Math.round(proof.length / 2));
      for (const places of proof.slice(given)) table.move(1, pair(...places));
      expect(table.boardOf(1).tilesLeft).toBe(0);
    }
  });

  test('can deal each shape that it picks, in a hundred races', () => {
    const boards = Array.from({ length: 100 }, (_, seed) =>
      new RoomTable(2, seed).start({ size: SIZES[seed % 2] }).notationOf(0),
    );
    expect(new Set(boards.map((board) => board.replace(/\w/g, '#'))).size).toBeGreaterThan(20);
  });
});

describe('a race', () => {
  test('counts one win, for the first to finish, and ends when all who stay have', () => {
    const table = new RoomTable().start();
    table.playPairs(1);
    expect([winsOf(table), table.round.isOver]).toEqual([[0, 1, 0], false]);
    table.playPairs(0);
    table.tell(2, 'away');
    expect(table.round.isOver).toBe(false);
    table.tell(2, 'removed');
    table.tell(0, 'left');
    expect([winsOf(table), table.round.isOver]).toEqual([[0, 1, 0], true]);
    expect([0, 1, 2].map((seat) => outcomeFor(table.round, seat)?.won)).toEqual([
      false,
      true,
      undefined,
    ]);
  });

  test('that the host ends places the racers by their tiles, and takes no more moves', () => {
    const table = new RoomTable().start().playPairs(0, 2).playPairs(2, 5);
    table.act(0, { type: 'end', round: 1 });
    expect([standings(table.round.state), winsOf(table)]).toEqual([
      [2, 0, 1],
      [0, 0, 1],
    ]);
    expect(table.move(1, winningMoves(table.boardOf(1))[0])).toBe(false);
  });

  test('gives no win to one who races alone, or where nobody made a pair', () => {
    expect(winsOf(new RoomTable(1).start().playPairs(0))).toEqual([0]);
    const table = new RoomTable(2);
    table.act(1, { type: 'head-start', seat: 1, headStart: 'large' });
    table.start().act(0, { type: 'end', round: 1 });
    expect(winsOf(table)).toEqual([0, 0]);
  });

  test('has one winner on the podium, in the score and in the records, and no best from a part of a board', () => {
    const table = new RoomTable(2);
    table.act(1, { type: 'head-start', seat: 1, headStart: 'large' });
    const recorded = (seat) =>
      withResult(NO_RECORDS, 'id', outcomeFor(table.round, seat), 0).tallies['room/race'];
    table.start().playPairs(0, 1).act(0, { type: 'end', round: 1 });
    expect([standings(table.round.state), winsOf(table)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
    expect(recorded(1)).toEqual({ played: 1, won: 1 });
    table.start().playPairs(1).playPairs(0);
    expect(recorded(1)).toEqual({ played: 1, won: 1 });
    table.start().playPairs(0);
    expect(recorded(0).bestTimeMs).toBe(lastMoveAt(table.boardOf(0)));
  });

  test('places one who has left last, and aims no attack at them', () => {
    const table = new RoomTable().start().playPairs(0, 4).playPairs(1, 5);
    table.tell(1, 'left');
    expect(targetOf(table.round.state, 0, 1)).toBe(2);
    table.act(0, { type: 'end', round: 1 });
    expect([standings(table.round.state), winsOf(table)]).toEqual([
      [0, 2, 1],
      [1, 0, 0],
    ]);
  });

  test('refuses a latecomer, an illegal pair, a hint, and a move in the countdown or for another round', () => {
    const table = new RoomTable().start();
    const [move] = winningMoves(table.boardOf(0));
    table.tell(3, 'joined');
    const before = table.room;
    table.move(3, move);
    table.move(0, pair(move.pair[0], move.pair[0]));
    table.move(0, { ...move, type: 'hint' });
    table.move(0, { type: 'shuffle', board: table.notationOf(0) });
    table.act(0, { type: 'move', round: 2, at: 0, move });
    table.now -= 2000;
    table.move(0, move);
    expect(table.room).toBe(before);
  });

  test('keeps the combos of pairs that arrive together, and the finish by the log', () => {
    const table = new RoomTable(2).start();
    const moves = winningMoves(table.boardOf(0));
    table.playPairs(1, Infinity, 6000);
    moves.forEach((move, index) => table.move(0, move, 4000 * index));
    expect(table.boardOf(0).combo.longest).toBe(1);
    expect(standings(table.round.state)).toEqual([1, 0]);
    expect(lastMoveAt(table.boardOf(0))).toBe(lastMoveAt(table.boardOf(1)) + 1);
  });

  test('counts the pair of a compass that the log does not know of', () => {
    const table = new RoomTable(2).start();
    const { tilesLeft, board } = table.boardOf(0);
    table.move(0, { type: 'prop', slot: 0, pair: openPairs(board)[0] });
    expect(table.boardOf(0).tilesLeft).toBe(tilesLeft - 2);
  });
});

describe('a team', () => {
  test('gives a tile to the first in the log, and lets a latecomer play at once', () => {
    const table = new RoomTable(2).start({ game: 'team' });
    const [move, next] = winningMoves(table.boardOf(0));
    table.tell(2, 'joined');
    expect([table.move(1, move), table.move(0, move), table.move(2, next)]).toEqual([
      true,
      false,
      true,
    ]);
    expect(table.round.takers).toEqual([1, 2]);
  });

  test('gets larger boards up to the largest, and keeps the best time of each size', () => {
    const table = new RoomTable(2);
    const sizes = [...TEAM_SIZES, TEAM_SIZES.at(-1), TEAM_SIZES.at(-1)].map((_, index) => {
      table
        .start(index === 0 ? { game: 'team', size: 'small' } : undefined)
        .playPairs(0, Infinity, index === 7 ? 500 : 1000);
      return table.round.size;
    });
    expect(sizes).toEqual([...TEAM_SIZES, '8x14', '8x14']);
    expect(table.room.bestTimes).toMatchObject({ '6x8': 24_000, '8x14': 28_000 });
    expect([0, 1].map((seat) => outcomeFor(table.round, seat)?.category)).toEqual([
      'room/team/8x14',
      undefined,
    ]);
    expect(table.start({ size: 'small' }).round.size).toBe('6x8');
  });

  test('may shuffle at a dead end, and only into plain tiles', () => {
    const table = new RoomTable(2);
    const { start, fatal } = teamTrap(table.room);
    table.act(0, start);
    table.now = table.round.startsAt;
    table.move(0, fatal);
    const shuffle = (rows) =>
      table.move(1, { type: 'shuffle', board: table.notationOf(0).replace('AB....-BA', rows) });
    expect([shuffle('_A_A....-_B_B'), shuffle('AA....-BB')]).toEqual([false, true]);
  });

  test('that gives a board up neither grows nor has a time', () => {
    const table = new RoomTable(2).start({ game: 'team' }).playPairs(0, 3);
    table.act(0, { type: 'end', round: 1 });
    expect(table.room).toMatchObject({ teamSize: table.round.size, bestTimes: {} });
    expect(outcomeFor(table.round, 0)).toBeUndefined();
  });
});

test('no body throws, whatever is made of a real one', () => {
  const { entries } = sampleEvening();
  const rooms = [];
  entries.reduce((room, entry) => (rooms.push(room), afterEntry(room, entry) ?? room), EMPTY_ROOM);
  const anyChange = fc.tuple(
    fc.nat(entries.length - 1),
    fc.nat(),
    fc.oneof(fc.json(), fc.nat(600).map(String)),
  );
  fc.assert(
    fc.property(anyChange, ([index, seed, junk]) => {
      const { body = '{}' } = entries[index];
      const values = [...body.matchAll(/\d+|"[^"]*"/g)];
      const value = values[Math.floor(seededRandom(seed)() * values.length)];
      const changed = value
        ? body.slice(0, value.index) + junk + body.slice(value.index + value[0].length)
        : junk;
      const { n, at, seat } = entries[index];
      const after = afterEntry(rooms[index], { n, at, seat, id: 1, body: changed });
      expect((after ?? rooms[index]).seats).toHaveLength(rooms[index].seats.length);
    }),
    { numRuns: 2000 },
  );
});

test('a log folds as it did when this version of the rules was made', () => {
  // If this fails, raise RULES_VERSION and make its sample with `npm run samples`.
  const sample = JSON.parse(
    readFileSync(`tests/fixtures/v3/room-rules-${RULES_VERSION}.json`, 'utf8'),
  );
  expect(summaryOf(sample.entries)).toEqual(sample.rounds);
});

import { seededRandom } from '../../src/core/random';
import { formatBoard } from '../../src/games/link/board/notation';
import { afterEntry } from '../../src/modes/room/rules';
import { dealRound } from '../../src/modes/room/rules/deal';
import { EMPTY_ROOM, seatOf } from '../../src/modes/room/rules/room';
import { COUNTDOWN_MS } from '../../src/modes/room/rules/round';
import { winningMoves } from './play';

/** A room by its rules alone, with a log that the test writes. */
export class RoomTable {
  room = EMPTY_ROOM;
  entries = [];
  now = 1_000_000;

  constructor(seats = 3, seed = 1) {
    this.random = seededRandom(seed);
    for (let seat = 0; seat < seats; seat++) this.tell(seat, 'joined');
    this.tell(0, 'host');
  }

  get round() {
    return this.room.round;
  }

  seat(id) {
    return seatOf(this.room, id);
  }

  /** Returns whether the rules took it. */
  write(seat, content) {
    const entry = { n: this.entries.length + 1, at: this.now, seat, ...content };
    this.entries.push(entry);
    const next = afterEntry(this.room, entry);
    this.room = next ?? this.room;
    return next !== undefined;
  }

  tell(seat, event) {
    return this.write(seat, { event });
  }

  act(seat, act) {
    const id = this.entries.filter((entry) => entry.seat === seat && entry.body).length + 1;
    return this.write(seat, { id, body: JSON.stringify(act) });
  }

  choose(changes) {
    return this.act(this.room.host, {
      type: 'choose',
      choices: { ...this.room.choices, ...changes },
    });
  }

  /** Starts a round, and waits out its countdown. */
  start(changes) {
    if (changes) this.choose(changes);
    if (!this.act(this.room.host, dealRound(this.room, this.random))) throw new Error('No start');
    this.now += COUNTDOWN_MS;
    return this;
  }

  /** The state of the board that a seat plays on. */
  boardOf(seat) {
    const { game, state, seats } = this.round;
    return game === 'race' ? state[seats.indexOf(seat)] : state;
  }

  notationOf(seat) {
    return formatBoard(this.boardOf(seat).board);
  }

  move(seat, move, at = this.now - this.round.startsAt) {
    return this.act(seat, { type: 'move', round: this.round.number, at: Math.max(0, at), move });
  }

  playPairs(seat, count = Infinity, gapMs = 1000) {
    for (const move of winningMoves(this.boardOf(seat)).slice(0, count)) {
      this.now += gapMs;
      if (!this.move(seat, move)) throw new Error(`Not legal: ${JSON.stringify(move)}`);
    }
    return this;
  }
}

/** The start of a team's round, and a pair that leaves it at a dead end. */
export function teamTrap(room) {
  const start = dealRound({ ...room, choices: { ...room.choices, game: 'team' } }, seededRandom(1));
  const board = ['AB.A.A', 'BA....', ...Array(6).fill('......')].join('-');
  const proof = [
    [0, 3],
    [5, 7],
    [1, 6],
  ];
  return {
    start: { ...start, setup: { ...start.setup, board, proof } },
    fatal: { type: 'pair', pair: [3, 5] },
  };
}

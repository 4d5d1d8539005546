import { pickOne } from '../../../src/core/random';
import { Signal } from '../../../src/core/signal';
import { openPairs } from '../../../src/games/link/board/links';
import { RULES } from '../../../src/games/link/board/movement';
import { dealRectangle, inNotation } from '../../../src/games/link/deal/dealer';
import { liveRace, liveTeam } from '../../../src/modes/room/play/live-match';
import { dealRound } from '../../../src/modes/room/rules/deal';
import { RoomVisit } from '../../../src/modes/room/visit';
import { NO_RECORDS } from '../../../src/store/formats/records';
import { DEFAULT_SETTINGS } from '../../../src/store/settings';
import { BadLine } from './bad-line';

/** The app's own visit, storage and live match, with a player who taps whatever links. */
export class Phone {
  /** By round: the pairs that this player saw clear in a race. */
  made = new Map();
  records = NO_RECORDS;
  tunnelEnds = 0;
  mishaps = 0;
  #data = new Map();
  #page;

  constructor(world) {
    this.world = world;
  }

  /** The store of a new page, whose writes stop when it is killed. */
  newPage() {
    const { world } = this;
    const records = () => this.records;
    const page = (this.#page = { isKilled: false });
    const transaction = {
      get: (key) => this.#data.get(key),
      set: (key, value) => page.isKilled || this.#data.set(key, value),
    };
    const platform = {
      clock: {
        now: () => world.time,
        every: (milliseconds, action) => world.every(milliseconds, action),
      },
      presence: { left: new Signal(), returned: new Signal(), cameOnline: new Signal() },
      storage: { transact: async (_, edit) => edit(transaction) },
      roomServer: { connect: async () => (this.line = new BadLine(world, this)) },
    };
    return {
      platform,
      settings: DEFAULT_SETTINGS,
      sync: { deadline: { inTime: (work) => work() } },
      get records() {
        return records();
      },
      storedRecords: { value: NO_RECORDS, edit: (edit) => (this.records = edit(this.records)) },
    };
  }

  async open(code) {
    this.visit = await RoomVisit.open(this.newPage(), code);
  }

  haveMishap() {
    const { world, visit } = this;
    if (!visit) return;
    this.mishaps++;
    if (world.chance(0.5)) this.tunnelEnds = world.time + world.between(0, 20_000);
    const kind = pickOne(['cut', 'freeze', 'reload', 'kill'], world.random);
    if (kind === 'cut' || kind === 'freeze') return this.line[kind]();
    this.#page.isKilled = kind === 'kill';
    this.#leaveMatch();
    visit.close();
    this.visit = undefined;
    world.after(world.between(100, 3000), () => this.open(visit.code));
  }

  /** One thing that a player might do now. A host starts rounds up to `lastRound`. */
  takeTurn(lastRound) {
    const { visit, world } = this;
    if (!visit?.own) return;
    const { round } = visit.room;
    if (round?.isOver === false) return this.#play(round);
    const seat = pickOne(visit.room.seats, world.random).id;
    if (!visit.isHost || (round?.number ?? 0) >= lastRound || visit.standing !== 'live') return;
    visit.act({ type: 'head-start', seat, headStart: pickOne(['none', 'small'], world.random) });
    visit.act(this.#deal(visit.room));
  }

  /** Small boards make many rounds, and many dead ends. */
  #deal(room) {
    const { random } = this.world;
    const game = this.world.chance(0.2) ? 'team' : 'race';
    const rule = game === 'race' ? pickOne(RULES, random) : 'still';
    const choices = { game, rule, size: 'small', hasProps: true };
    const start = dealRound({ ...room, choices, teamSize: '6x8' }, random);
    if (game === 'team') return start;
    const small = dealRectangle(
      { width: 4, height: 5 },
      { rule, faces: 8, difficulty: 'hard' },
      random,
    );
    return { ...start, setup: { ...start.setup, ...inNotation(small) } };
  }

  #play(round) {
    const { visit, world } = this;
    const player = round.seats?.indexOf(visit.own.id);
    if (this.match?.round.number !== round.number) {
      this.#leaveMatch();
      this.match = round.game === 'race' ? liveRace(visit, round, player) : liveTeam(visit, round);
      this.disconnect = this.match.connect({ every: (_, action) => world.every(1000, action) });
    }
    const { match } = this;
    const own = round.game === 'race' ? match.state[player] : match.state;
    const pairs = own ? openPairs(own.board) : [];
    if (pairs.length === 0) return;
    const pair = pickOne(pairs, world.random);
    if (round.game === 'team') return match.play({ type: 'pair', pair });
    const slot = own.props.findIndex(Boolean);
    const prop = { type: 'prop', slot, ...(own.props[slot] === 'compass' && { pair }) };
    const move = slot >= 0 && world.chance(0.5) ? prop : { type: 'pair', pair };
    if (match.play({ player, move }) && move.pair)
      this.made.set(round.number, [...(this.made.get(round.number) ?? []), pair]);
  }

  #leaveMatch() {
    this.disconnect?.();
    this.match = undefined;
  }
}

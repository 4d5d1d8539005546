import { Connection } from '../../src/core/room/connection';
import { SOCKET_PATH } from '../../src/core/room/protocol';
import { Replica } from '../../src/core/room/replica';
import { openPairs } from '../../src/games/link/board/links';
import { shuffleMove } from '../../src/games/link/play/game';
import { RULES_VERSION, afterEntry } from '../../src/modes/room/rules';
import { EMPTY_ROOM } from '../../src/modes/room/rules/room';
import { deviceClock } from '../../src/platform/clock';
import { SocketLine } from '../../src/platform/socket-line';
import { newToken } from '../../src/store/saved-seats';
import { until } from '../browser/support/player';

/** A seat without a browser, on the app's own socket and rules. */
export class RoomBot {
  replica = new Replica(afterEntry, EMPTY_ROOM);

  static async join({ url }, code) {
    const bot = new RoomBot();
    bot.line = new SocketLine(new URL(SOCKET_PATH, url));
    const pass = { code, token: newToken(), visit: 1, rules: RULES_VERSION };
    bot.connection = new Connection(bot.line, bot.replica, pass, deviceClock);
    await until(() => bot.connection.standing === 'live');
    return bot;
  }

  get room() {
    return this.replica.shown;
  }

  /** The state of a seat's board, once the round's countdown has ended. */
  boardOf(seat = this.replica.seat) {
    const { round } = this.room;
    if (!round || round.isOver || this.connection.now() < round.startsAt) return undefined;
    return round.game === 'race' ? round.state[round.seats.indexOf(seat)] : round.state;
  }

  act(act) {
    return this.connection.add(JSON.stringify(act));
  }

  /** Returns whether it had a move to make. */
  playPair() {
    const state = this.boardOf();
    if (!state?.tilesLeft) return false;
    const { number: round, startsAt } = this.room.round;
    const pair = openPairs(state.board).at(-1);
    const move = pair ? { type: 'pair', pair } : shuffleMove(state, Math.random);
    return this.act({ type: 'move', round, at: this.connection.now() - startsAt, move });
  }

  stop() {
    this.connection.close();
  }
}

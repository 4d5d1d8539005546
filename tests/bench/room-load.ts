import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { range } from '../../src/core/lists';
import { SOCKET_PATH } from '../../src/core/room/protocol';

export const SEATS = 4;

const LATEST_DELIVERY_MS = 5000;
const BODY_LENGTH = 60;

/** Speaks Socket.IO's framing over bare `ws`, so that both servers are timed by the same client. */
class Player {
  /** From the sending of each move that has arrived here. */
  delays = [];
  token = randomBytes(16).toString('hex');
  lastId = 0;

  constructor(url, headers) {
    this.socket = new WebSocket(url, { headers });
    this.socket.on('message', (data) => {
      const text = String(data);
      const sentAt = /^42.*"body":"([\d.]+)/.exec(text)?.[1];
      if (sentAt) this.delays.push(performance.now() - Number(sentAt));
      else if (text === '2') this.socket.send('3');
      else if (/^(0|40|431)/.test(text)) this.socket.emit('answer', text);
    });
  }

  async ask(...message) {
    this.socket.send(`421${JSON.stringify(message)}`);
    const [text] = await once(this.socket, 'answer');
    const [reply] = JSON.parse(text.slice(3));
    if (reply.refused) throw new Error(`${message[0]} was refused: ${reply.refused}`);
    return reply;
  }

  move() {
    const body = String(performance.now()).padEnd(BODY_LENGTH);
    this.socket.send(`42${JSON.stringify(['add', { id: ++this.lastId, body }])}`);
  }
}

export async function relayRoom([{ url }], room) {
  const players = range(SEATS).map(() => new Player(`${url}${room}`));
  await Promise.all(players.map(({ socket }) => once(socket, 'open')));
  return players;
}

/** The seats are spread over the servers. Each room claims an address of its own, for the quotas. */
export async function realRoom(servers, room) {
  const headers = { 'X-Forwarded-For': `2001:db8:${room.toString(16)}::1` };
  const players = [];
  let code;
  for (const seat of range(SEATS)) {
    const { url } = servers[seat % servers.length];
    const player = new Player(`${url}${SOCKET_PATH}?EIO=4&transport=websocket`, headers);
    await once(player.socket, 'answer');
    player.socket.send('40');
    await once(player.socket, 'answer');
    const identity = { token: player.token, rules: 1 };
    code ??= (await player.ask('create', identity)).code;
    await player.ask('join', { ...identity, code, visit: 1, after: 0 });
    players.push(player);
  }
  return players;
}

/** Calls `work` for each number below `count`, a few at a time. */
export async function inBatches(count, work) {
  const size = 20;
  const results = [];
  for (let first = 0; first < count; first += size) {
    results.push(...(await Promise.all(range(size).map((index) => work(first + index)))));
  }
  return results;
}

/** Each player moves once a second, evenly spread. Gives the delay of every delivery. */
export async function play(players, seconds) {
  const moves = players.length * seconds;
  const start = performance.now();
  for (let made = 0; made < moves; await sleep(1)) {
    const due = Math.min(moves, ((performance.now() - start) / 1000) * players.length);
    // The stride keeps the seats of one room from moving in the same instant.
    for (; made < due; made++) players[(made * 499) % players.length].move();
  }
  const deadline = performance.now() + LATEST_DELIVERY_MS;
  const isAwaited = ({ delays }) => delays.length < seconds * SEATS;
  while (players.some(isAwaited) && performance.now() < deadline) await sleep(10);
  return players.flatMap(({ delays }) => delays.splice(0));
}

import { once } from 'node:events';
import { startRedis, startServer } from '../support/servers';
import { ms, percentile } from './figures';
import { SEATS, inBatches, play, realRoom, relayRoom } from './room-load';

const ROOMS = 500;
const WARM_UP_SECONDS = 3;
const SECONDS = 10;
const MOVES = ROOMS * SEATS * SECONDS;
const PASSING_ROOMS = 10_000;
/** A room with its log and sockets is some 50 kB, so this is one in 500 left behind. */
const FLAT_BYTES = 1_000_000;

const start = (file, redis) =>
  startServer({
    command: ['--expose-gc', '--import', './tests/bench/server-probe.js', file],
    flags: ['--trust-proxy'],
    redis,
  });

/** The sum of the servers' answers. */
async function ask(servers, question) {
  let sum = 0;
  for (const { child } of servers) {
    child.send(question);
    sum += (await once(child, 'message'))[0];
  }
  return sum;
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

async function underLoad(servers, seatRoom) {
  const players = (await inBatches(ROOMS, (room) => seatRoom(servers, room))).flat();
  await play(players, WARM_UP_SECONDS);
  const before = await ask(servers, 'processorMs');
  const delays = await play(players, SECONDS);
  const moveMs = ((await ask(servers, 'processorMs')) - before) / MOVES;
  const resident = await ask(servers, 'residentBytes');
  for (const { socket } of players) socket.terminate();
  await Promise.all(servers.map((server) => server.kill()));

  const [lost, slowMs] = [MOVES * SEATS - delays.length, percentile(delays, 0.99)];
  const delivery = `${lost} lost; 99% in ${ms(slowMs)}; ${megabytes(resident)}`;
  return { lost, slowMs, delivery, moveMs, move: `${Math.round(moveMs * 1000)} µs` };
}

/** What the server holds when fresh, and after each of two lots of rooms. */
async function heldAsRoomsPass() {
  const servers = [await start('build/cli.js')];
  const held = [await ask(servers, 'heldBytes')];
  for (const first of [0, PASSING_ROOMS]) {
    await inBatches(PASSING_ROOMS, async (room) => {
      const players = await realRoom(servers, first + room);
      for (const player of players) player.move();
      for (const player of players) {
        await player.ask('order', { type: 'leave' });
        player.socket.close();
        await once(player.socket, 'close');
      }
    });
    held.push(await ask(servers, 'heldBytes'));
  }
  await servers[0].kill();
  return held;
}

export async function roomServer() {
  const relay = await underLoad([await start('tests/bench/bare-relay.js')], relayRoom);
  const memory = await underLoad([await start('build/cli.js')], realRoom);
  const redis = await startRedis();
  const pair = [await start('build/cli.js', redis), await start('build/cli.js', redis)];
  const shared = await underLoad(pair, realRoom).finally(() => redis.stop());
  const held = await heldAsRoomsPass();
  const ratio = memory.moveMs / relay.moveMs;
  return [
    {
      measure: '2,000 players in 500 rooms, a move a second each',
      target: 'nothing lost; 99% in 50 ms',
      result: `${memory.delivery} (bare relay: ${relay.delivery})`,
      isMet: memory.lost === 0 && memory.slowMs <= 50,
    },
    {
      measure: "Server's processor time for a move, in memory",
      target: '2 ×',
      result: `${ratio.toFixed(2)} × (${memory.move} against ${relay.move})`,
      isMet: ratio <= 2,
    },
    {
      measure: "The same on two servers with Redis, without Redis's own time",
      result: `${shared.delivery}; ${shared.move} a move`,
    },
    {
      measure: 'Memory at the start, after 10,000 rooms have come and gone, and after 20,000',
      target: `flat: the second lot adds under ${megabytes(FLAT_BYTES)}`,
      result: held.map(megabytes).join(', '),
      isMet: held[2] - held[1] < FLAT_BYTES,
    },
  ];
}

import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { RULES_VERSION } from '../../src/modes/room/rules';
import { linkablePairs } from '../browser/support/labels';
import { READY, newPlayer, newSite } from '../browser/support/phones';
import { tilesLeft } from '../browser/support/races';
import {
  addressOf,
  createRoom,
  expectOnePodium,
  gather,
  newLine,
  newServer,
  playOut,
  playPair,
  tilesOn,
  visitor,
} from '../browser/support/rooms';
import { forTest } from '../support/for-test';
import { freePort, startRedis } from '../support/servers';
import { leaveAndReturn } from './support/progress';
import { publishRelease, releaseOf } from './support/releases';

const TOKEN = '0123456789abcdef'.repeat(2);

/** A phone that the test plays by hand, over the real client. */
function bareSocket(server) {
  const socket = io(server.url, { transports: ['websocket'], forceNew: true });
  onTestFinished(() => void socket.close());
  return socket;
}

async function start(host, ...choices) {
  for (const name of ['Small', ...choices, 'Start']) await host.press(name);
  return tilesOn(host);
}

test('whole rounds go through 300 ms of delay with cuts, and each pair counts once', async () => {
  const server = await newServer();
  const lines = [await newLine(server), await newLine(server)];
  const players = await gather(...lines);
  const [host] = players;
  for (const line of lines) line.delayMs = 300;
  const playThroughCuts = (player, index) => {
    let pairs = index;
    return playOut(player, async () => {
      if (++pairs % 5 !== 0) return;
      lines[index].cut();
      lines[index].mend();
      if (pairs % 10 === 0) await player.seesNo('Reconnecting');
    });
  };
  await start(host);
  await Promise.all(players.map(playThroughCuts));
  await host.aim('Rematch');
  await players[1].sees('Waiting for Fox');
  expect((await expectOnePodium(players, ['Fox', 'Panda'])).join()).not.toContain('left');

  await host.press('Lobby');
  await start(host, 'Team');
  await players[1].sees('Team · board 1');
  // A pair that the other took first comes back, even on a board that had looked empty.
  await expect
    .poll(
      async () => {
        await Promise.all(players.map(playThroughCuts));
        return Promise.all(players.map((player) => player.look('sheetTitle')));
      },
      { timeout: 90_000 },
    )
    .toEqual(['Board cleared', 'Board cleared']);
});

test('an installed app that is reloaded with no network plays on, and its pairs arrive later', async () => {
  const server = await newServer();
  const [host] = await gather(server);
  const line = await newLine(server);
  const guest = await newPlayer('#/', { site: line });
  await guest.sees(READY);
  await guest.go(addressOf(host));
  await host.sees('2 of 6 seats');
  const tiles = await start(host);
  await playPair(guest);
  line.cut();
  await playPair(guest);
  await guest.sees('Reconnecting');
  await guest.reload();
  expect(await tilesOn(guest)).toBe(tiles - 4);
  await playOut(guest);
  await guest.sees('Reconnecting… The result comes next.');
  expect(await guest.look('sheetTitle')).toBeUndefined();
  line.mend();
  await guest.sees('You finished in 1st place');
  await expect.poll(() => tilesLeft(host)).toEqual({ You: tiles, Panda: 0 });

  line.cut();
  await guest.setOffline(true);
  await guest.go('#/room');
  await guest.press('Create a room');
  await guest.sees('A room needs a network');
  await guest.setOffline(false);
  await guest.go('#/room/K7M4QX');
  await guest.sees('The room server cannot be reached');
  line.mend();
  await guest.sees('There is no room with the code');
});

test('a socket that is dead but not closed is noticed on returning, and a host who stays away is replaced', async () => {
  const server = await newServer();
  const line = await newLine(server);
  const [host, guest] = await gather(line, server);
  line.freeze();
  await guest.press('Panda');
  await guest.press('Half');
  await guest.press('Done');
  await leaveAndReturn(host);
  await host.sees('Head start: Half');

  line.cut();
  await guest.sees('Host · Away');
  await expect.poll(() => guest.text(), { timeout: 60_000 }).toMatch(/You · Host.*Start/);
  line.mend();
  await host.sees('Waiting for Panda to start.');
});

test('a try that hangs in a tunnel is dropped when the network is back', async () => {
  const server = await newServer();
  const line = await newLine(server);
  const [host] = await gather(server);
  // Socket.IO's own timeout would end that try too, so no long timer of this page ever fires.
  function withoutLongTimers() {
    const real = setTimeout;
    globalThis.setTimeout = (action, ms) => real(action, ms >= 5000 ? 2 ** 30 : ms);
  }
  const guest = await visitor(line, addressOf(host), { prepare: withoutLongTimers });
  await guest.sees('2 of 6 seats');
  await line.silence();
  await guest.sees('Reconnecting');
  line.mend();
  await guest.setOffline(true);
  await guest.setOffline(false);
  await guest.seesNo('Reconnecting');
});

test('with no line, the lobby says what failed, and an end that comes too late costs no round', async () => {
  const server = await newServer();
  const line = await newLine(server);
  const [host, guest] = await gather(line, server);
  line.cut();
  await host.sees('Reconnecting');
  for (const name of ['Lock the room', 'Start']) {
    await host.press(name);
    await host.sees('That did not work.');
    await host.press('Done');
  }
  expect(await host.look('find', '[aria-label="Lock the room"]:checked')).toEqual([]);
  line.mend();
  await host.seesNo('Reconnecting');

  await start(host);
  line.cut();
  for (const name of ['Room menu', 'End the round']) await host.press(name);
  await host.sees('End the round?');
  await host.press('End the round');
  await host.sees('Reconnecting… The result comes next.');
  for (const name of ['Room menu', 'Lobby']) await host.press(name);
  await host.press('Leave the room');
  await host.sees('Leave the room?');
  await host.press('Leave the room');
  await host.sees('That did not work.');
  await host.press('Done');

  for (const name of ['Room menu', 'Lobby']) await guest.press(name);
  await expect.poll(() => guest.text(), { timeout: 60_000 }).toContain('You · Host');
  line.mend();
  await host.seesNo('Reconnecting');
  await host.press('Resume');
  await playOut(host);
  await host.sees('You finished in 1st place');
});

test('of two who take one tile of a team’s board, the later gets their other tile back', async () => {
  const server = await newServer();
  const line = await newLine(server);
  const [host, guest] = await gather(server, line);
  await start(host, 'Team');
  await guest.cells();
  const clashIn = (pairs) =>
    pairs.flatMap((one) =>
      pairs
        .filter((other) => other !== one && other.some((cell) => one.includes(cell)))
        .map((other) => [one, other]),
    )[0];
  let clash;
  while (!(clash = clashIn(linkablePairs(await host.cells())))) {
    // A board can run out before any tile has two partners.
    if ((await tilesOn(host)) === 0)
      await host.press('Rematch').then(() => host.seesNo('Board cleared'));
    else await playPair(host);
  }
  await expect.poll(() => guest.labels()).toEqual(await host.labels());

  line.cut();
  await guest.tapAll(clash[1]);
  await host.tapAll(clash[0]);
  await expect.poll(() => guest.labels()).not.toEqual(await host.labels());
  line.mend();
  await guest.sees('Somebody took one of those tiles first.');
  await guest.sees('You: 0 pairs');
  await expect.poll(() => guest.labels()).toEqual(await host.labels());
});

test('when the only server restarts, the room has ended and its finished rounds are in Records', async () => {
  const port = await freePort();
  const server = await newServer({ port });
  const [host] = await gather(server, server);
  await start(host);
  await playOut(host);
  await host.sees('You finished in 1st place');
  await server.kill();
  await host.sees('Reconnecting');
  await newServer({ port });
  await host.sees('This room has ended.');
  await host.press('Create or join a room');
  await host.aim('Create a room');
  expect(await host.text()).not.toContain('Continue in room');
  await host.open('#/records');
  await host.sees('Room Race Played 1 Won 1');
});

test('a race that was finished in a tunnel counts, though the room is gone by its end', async () => {
  const port = await freePort();
  const server = await newServer({ port });
  const [host] = await gather(server, server);
  await start(host);
  await playPair(host);
  await server.kill();
  await playOut(host);
  await newServer({ port });
  await host.sees('This room has ended.');
  await host.open('#/records');
  await host.sees('Room Race Played 1 Recent times');
});

test('while Redis is away pairs wait, and nobody is shown one that was not stored', async () => {
  const redis = await forTest(startRedis());
  const server = await newServer({ redis });
  const [host, guest] = await gather(server, server);
  const tiles = await start(host);
  await guest.cells();
  await redis.kill();
  await playPair(guest);
  await playPair(guest);
  await guest.sees('Reconnecting');
  expect((await tilesLeft(host)).Panda).toBe(tiles);
  await redis.start();
  await expect.poll(async () => (await tilesLeft(host)).Panda).toBe(tiles - 4);
  await guest.seesNo('Reconnecting');
});

test('a seat that sends nonsense, illegal moves and a flood spoils nobody’s race', async () => {
  const server = await newServer();
  const [host] = await gather(server);
  const socket = bareSocket(server);
  const code = addressOf(host).slice(-6);
  await socket.emitWithAck('join', {
    code,
    token: TOKEN,
    visit: 1,
    rules: RULES_VERSION,
    after: 0,
  });
  await host.sees('2 of 6 seats');
  const tiles = await start(host);
  const move = (pair) =>
    JSON.stringify({ type: 'move', round: 1, at: 0, move: { type: 'pair', pair } });
  const bodies = ['', 'null', '{', '{"type":"end","round":1}', move([0, 0]), move([500, 501])];
  for (let id = 1; id <= 600; id++) {
    socket.emit('add', { id, body: bodies[id % bodies.length] });
    socket.emit('gesture', id % 2 ? '[' : '{"type":"point","place":9999}');
  }
  await new Promise((resolve) => socket.once('refused', resolve));
  await playOut(host);
  await host.sees(new RegExp(`You finished in 1st place.*Panda ${tiles} tiles left`));
});

test('a static site that names a server asks it for nothing but the socket, and updates for a newer room', async () => {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), 'lianliankan-'))];
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, NODE_ENV: 'production', ROOM_SERVER: `http://127.0.0.1:${port}` };
  await promisify(execFile)('npx', ['--no', '--', 'vite', 'build', '--outDir', folder], { env });
  const site = await newSite(folder);
  const server = await newServer({ port, flags: ['--allow-origin', new URL(site.url).origin] });
  const player = await newPlayer('#/', { site });
  await player.sees(READY);
  await player.press('Room');
  await createRoom(player);
  const requested = await player.page.evaluate(
    'performance.getEntriesByType("resource").map(({ name }) => name)',
  );
  expect(requested.filter((url) => !url.startsWith(site.url))).toEqual([]);

  const { code } = await bareSocket(server).emitWithAck('create', {
    token: TOKEN,
    rules: RULES_VERSION + 1,
  });
  await player.go(`#/room/${code}`);
  await player.sees('This room needs a newer version of the game.');
  publishRelease(site, 2, folder);
  await player.press('Update and join');
  await expect.poll(() => releaseOf(player), { timeout: 60_000 }).toBe(2);
  expect(addressOf(player)).toBe(`#/room/${code}`);

  const stranger = await visitor(await newSite(folder), '#/room');
  await stranger.press('Create a room');
  await stranger.sees('The room server cannot be reached');
});

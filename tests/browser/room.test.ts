import { expect, test } from 'vitest';
import { forTest } from '../support/for-test';
import { teamTrap } from '../support/room';
import { RoomBot } from '../support/room-bot';
import { dailyChallenge } from '../support/play';
import { MAIN_PATH, newPlayer, newTab } from './support/phones';
import { tilesLeft } from './support/races';
import {
  PLAIN_HTTP,
  addressOf,
  createRoom,
  expectOnePodium,
  gather,
  newServer,
  playOut,
  playPair,
  tilesOn,
  type,
  visitor,
} from './support/rooms';

const NAME = '<img src=x>&amp;';

const pins = (player) => player.page.evaluate('eyes.all(".pin").map((pin) => pin.className)');

test('two phones meet by a typed code, race, and clear a team’s board', MAIN_PATH, async () => {
  const server = await newServer();
  const host = await visitor(server, '#/');
  await host.press('Room');
  const [, code] = /^#\/room\/(\w{6})$/.exec(await createRoom(host));
  const guest = await visitor(server, '#/room');
  await type(guest, 'Room code', ` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await guest.press('Join');
  await guest.sees('2 of 6 seats');
  expect(addressOf(guest)).toBe(addressOf(host));
  expect((await guest.look('buttons')).join()).not.toMatch(/Start|Race|Team/);

  await guest.press('Panda');
  await type(guest, 'Your name', NAME);
  await guest.page.keyboard.press('Enter');
  await host.sees(`${NAME} Ready`);
  await host.press('Small');
  await host.press('Start');
  const tiles = await tilesOn(host);
  await playPair(guest);
  await expect.poll(() => tilesLeft(host)).toEqual({ You: tiles, [NAME]: tiles - 2 });
  await playOut(guest);
  await guest.sees('You finished in 1st place Board cleared. The others are still racing.');
  await playOut(host);
  await host.sees('You finished in 2nd place');
  await expectOnePodium([host, guest], ['Fox', NAME]);

  await host.press('Lobby');
  await host.sees(`${NAME} Ready 1 1 win`);
  await host.press('Team');
  await host.press('Start');
  await guest.sees('Team · board 1');
  await playPair(guest);
  await host.sees(`${NAME}: 1 pair`);
  await playOut(host);
  await guest.sees('Board cleared Waiting for Fox to start.');
  await host.press('Start the next board');
  await guest.sees('Team · board 2');
  expect(await tilesOn(guest)).toBe(60);
  await guest.open('#/records');
  await guest.sees(/Room Race Played 1 Won 1.*Team · 6 × 8 Played 1/);
  await guest.go('#/review');
  await guest.press('Room');
  await guest.sees(/Pair \d+ took.*You \d+ Fox \d+/);
});

test('the host gives a head start, ends a race that nobody finishes, and has a rematch in one tap', async () => {
  const server = await newServer();
  const [host, guest] = await gather(server, server);
  await host.press('Panda');
  await host.press('Half');
  await host.press('Done');
  await guest.sees('Head start: Half');
  await host.press('Large');
  await host.press('Movement');
  await host.press('Tiles fall');
  await guest.sees('Large · Tiles fall · Props');
  await host.doubleTap('Start');
  await host.cells();
  expect(await tilesLeft(host)).toEqual({ You: 80, Panda: 40 });

  const latecomer = await visitor(server, addressOf(host));
  await latecomer.sees('You are watching');
  await playPair(guest);
  await expect.poll(() => tilesLeft(latecomer)).toEqual({ Fox: 80, Panda: 38 });
  await latecomer.press('React');
  await latecomer.press('Bravo!');
  await guest.press('React');
  await guest.aim('Ha ha!');
  await guest.page.evaluate('history.back()');
  await expect.poll(() => guest.look('buttons')).not.toContain('Ha ha!');
  await guest.press('React');
  await guest.press('Ha ha!');
  await host.sees('Panda: Ha ha!');
  await latecomer.press('React');

  await host.press('Room menu');
  await host.press('End the round');
  await host.sees('End the round?');
  await host.press('End the round');
  await guest.sees('You finished in 1st place');
  await latecomer.sees(/The round is over.*Panda 38 tiles left.*Fox 80 tiles left/);
  await guest.reload();
  await guest.sees('You finished in 1st place');
  await guest.press('Lobby');
  await guest.sees('3 of 6 seats');
  await host.press('Rematch');
  await latecomer.cells();
  expect(await tilesLeft(latecomer)).toEqual({ You: 80, Fox: 80, Panda: 40 });
  await guest.sees('Race · round 2');
  // The reactions were open when their screen went.
  await latecomer.page.keyboard.press('Escape');
  await latecomer.sees('The round goes on');
});

test('a team sees each other’s chosen tiles and pointing, and another’s pair drops no choice', async () => {
  const server = await newServer();
  const [host] = await gather(server);
  await host.press('Team');
  await host.press('Start');
  await playPair(host);
  const guest = await visitor(server, addressOf(host));
  const tile = (await guest.cells()).findLast(({ holds }) => holds !== 'Empty');
  await guest.tap(tile);
  await expect.poll(() => pins(host)).toEqual(['pin choose']);

  await playPair(host, (pairs) =>
    pairs.find((pair) => pair.every(({ name }) => name !== tile.name)),
  );
  await guest.sees('Fox: 2 pairs');
  expect(await guest.look('find', '[aria-selected]')).toMatchObject([{ name: tile.name }]);
  await guest.tap(tile);
  await expect.poll(() => pins(host)).toEqual([]);

  await guest.press('Point');
  await guest.tap(tile);
  await host.sees(`Panda points at ${tile.name}.`);
  expect(await guest.look('find', '[aria-selected]')).toEqual([]);
});

test('a latecomer shuffles a team’s dead end, and with Calm play sees no time', async () => {
  const server = await newServer();
  const [maker] = await gather(server);
  const address = addressOf(maker);
  const bot = await forTest(RoomBot.join(server, address.slice(-6)));
  await maker.press('Leave the room');
  await maker.sees('Leave the room?');
  await maker.press('Leave the room');
  await expect.poll(() => bot.room.host).toBe(1);
  const { start, fatal } = teamTrap(bot.room);
  bot.act(start);
  await expect.poll(() => bot.boardOf()).toBeDefined();
  bot.act({ type: 'move', round: 1, at: 0, move: fatal });
  expect(bot.boardOf().isDeadEnd).toBe(true);

  await maker.press('Settings');
  await maker.press('Calm play');
  await maker.go(address);
  await expect.poll(() => bot.boardOf().isDeadEnd).toBe(false);
  expect(await maker.text()).not.toMatch(/\d:\d\d/);
  await playOut(maker);
  await maker.sees('Board cleared');
  expect(await maker.text()).not.toMatch(/\d:\d\d/);
});

test('a wrong, locked, full, removed or expired room each has its message and a way on', async () => {
  const server = await newServer();
  const [host, guest] = await gather(server, server);
  const address = addressOf(host);
  const stranger = await visitor(server, '#/room/k7m-4qx');
  await stranger.sees('There is no room with the code K7M 4QX.');
  await stranger.press('Create or join a room');
  await type(stranger, 'Room code', 'K7M4OX');
  await stranger.press('Join');
  await stranger.sees('No room code has “O” in it.');

  await host.press('Lock the room');
  await expect.poll(() => guest.look('find', '[aria-label="The room is locked"]')).toHaveLength(1);
  await stranger.go(address);
  await stranger.sees('This room is locked.');
  await guest.reload();
  await guest.sees('2 of 6 seats');
  await host.press('Lock the room');
  await expect.poll(() => guest.look('find', '[aria-label="The room is locked"]')).toEqual([]);
  await stranger.press('Try again');
  await stranger.sees('3 of 6 seats');

  await host.press('Panda');
  await host.press('Remove');
  await host.sees('Remove Panda?');
  await host.press('Remove');
  await guest.sees('The host has removed you');
  await guest.reload();
  await guest.sees('The host has removed you');

  const leave = async (player) => {
    await player.press('Leave the room');
    await player.sees('Leave the room?');
    await player.press('Leave the room');
    await player.sees('Live with friends');
  };
  await leave(host);
  await stranger.sees(/1 of 6 seats.*You · Host.*Start/);
  await leave(stranger);
  await host.go(address);
  await host.sees('This room has expired');
});

test('a seventh is told that the room is full', async () => {
  const server = await newServer();
  const [host] = await gather(...Array(6).fill(server));
  const seventh = await visitor(server, addressOf(host));
  await seventh.sees('This room is full');
});

test('the newer of two tabs has the seat, and Back leaves it waiting', async () => {
  const server = await newServer();
  const [first] = await gather(server);
  const second = await newTab(first, addressOf(first), PLAIN_HTTP);
  await second.sees('1 of 6 seats');
  await first.page.bringToFront();
  await first.sees('This room is now open in another tab.');
  await first.press('Continue here');
  await first.sees('1 of 6 seats');
  await second.sees('This room is now open in another tab.');

  await first.press('Back');
  await first.press('Continue in room');
  await first.sees(/1 of 6 seats.*You · Host/);
});

test('a name and an animal are remembered for the next room, and Invite shows the link', async () => {
  const server = await newServer();
  const [player] = await gather(server);
  await player.press('Fox');
  await type(player, 'Your name', 'Mei');
  await player.press('Koala');
  await player.press('Done');
  await player.press('Back');
  const address = await createRoom(player);
  await player.sees('Mei You · Host');
  await player.press('Copy');
  const field = 'eyes.all("input[readonly]")[0]?.value';
  await expect.poll(() => player.page.evaluate(field)).toBe(server.url + address);
  expect(await player.page.evaluate('eyes.all(".seat img")[0].src')).toContain('koala');
});

test('a site with no server says so, offers a challenge, and takes a pasted one', async () => {
  const player = await newPlayer('#/room');
  await player.sees('This site has no room server');
  expect(await player.look('buttons')).not.toContain('Create a room');
  expect(player.site.requests.join()).not.toContain('socket');
  await type(
    player,
    'Room code',
    `Beat me: https://example.org/${await dailyChallenge('2026-03-02', 'Mei')} !`,
  );
  await player.press('Join');
  await player.sees('Mei challenges you');

  await player.go('#/room/K7M4QX');
  await player.sees('This site has no room server');
  await player.press('Start a board for a challenge link');
  await player.cells();
});

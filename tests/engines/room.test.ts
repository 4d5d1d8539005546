import { expect, test } from 'vitest';
import { expectOnePodium, newServer, playOut, playPair, tilesOn } from '../browser/support/rooms';
import { ENGINES } from './support/engines';
import { MousePlayer } from './support/mouse-player';

test('Firefox and WebKit race in one room, and then clear a board as a team', async () => {
  const server = await newServer();
  const host = new MousePlayer(await ENGINES.Firefox(), server);
  const guest = new MousePlayer(await ENGINES.WebKit(), server);
  const players = [host, guest];
  await host.open('#/room');
  await host.press('Create a room');
  await host.sees('1 of 6 seats');
  await guest.open(await host.page.evaluate('location.hash'));
  for (const player of players) await player.sees('2 of 6 seats');
  const errors = await Promise.all(players.map((player) => player.watchForErrors()));

  for (const name of ['Small', 'Props', 'Start']) await host.press(name);
  expect(await tilesOn(guest)).toBe(await tilesOn(host));
  await playPair(host);
  await playOut(guest);
  await guest.sees('You finished in 1st place');
  await playOut(host);
  await host.sees('You finished in 2nd place');
  expect((await expectOnePodium(players, ['Fox', 'Panda']))[0]).toContain('Panda');

  for (const name of ['Lobby', 'Team', 'Start']) await host.press(name);
  for (const player of players) await player.sees('Team · board 1');
  const tiles = await tilesOn(host);
  await playPair(guest);
  await expect.poll(() => tilesOn(host)).toBe(tiles - 2);
  await playOut(host);
  for (const player of players) await player.sees('Board cleared');
  for (const seen of errors) expect(await seen()).toEqual([]);
});

import { expect, test } from 'vitest';
import { createRoom, newServer } from '../../browser/support/rooms';
import { forTest } from '../../support/for-test';
import { RoomBot } from '../../support/room-bot';
import { deadButtonsFrom } from '../support/button-starts';

async function hostLobby(player) {
  const address = await createRoom(player);
  await forTest(RoomBot.join(player.site, address.slice(-6)));
  await player.sees('2 of 6 seats');
}

const resultOf = (game) => async (player) => {
  await hostLobby(player);
  for (const name of [game, 'Start']) await player.press(name);
  await player.cells();
  for (const name of ['Room menu', 'End the round']) await player.press(name);
  await player.sees('End the round?');
  await player.press('End the round');
  await player.aim('Rematch');
};

// A round in play is left out: its clock cannot stand still, so any press would seem to work.
const ARRIVALS = {
  'the host’s lobby': hostLobby,
  'a podium': resultOf('Race'),
  'a team’s result': resultOf('Team'),
};

test.for(Object.keys(ARRIVALS))(
  'every button of %s does something',
  { timeout: 400_000 },
  async (name) => {
    const start = { address: '#/room', arrive: ARRIVALS[name], staysInSheets: true };
    expect(await deadButtonsFrom({ ...start, site: await newServer() })).toEqual([]);
  },
);

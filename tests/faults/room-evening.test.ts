import { expect, test } from 'vitest';
import { newPhone } from '../browser/support/phones';
import { tilesLeft } from '../browser/support/races';
import {
  PLAIN_HTTP,
  addressOf,
  expectOnePodium,
  gather,
  newLine,
  newServer,
  playOut,
  playPair,
  tilesOn,
} from '../browser/support/rooms';
import { forTest } from '../support/for-test';
import { startRedis } from '../support/servers';

const NAMES = ['Fox', 'Panda', 'Frog', 'Unicorn'];

/** Uses whatever the player holds, and answers with how many props that was. */
async function useProps(player) {
  const held = (await player.look('buttons')).filter((name) =>
    /^(Cloud|Mirror|Shield|Compass)/.test(name),
  );
  for (const name of held) {
    const point = await player.look('aimAt', name);
    if (point) await player.tap(point);
  }
  return held.length;
}

/** Four profiles race with props, lose a connection and a browser, and then play as a team. */
async function playEvening(servers, inMidRace = async () => {}) {
  const lines = await Promise.all(
    NAMES.map((_, index) => newLine(...(index % 2 ? servers.toReversed() : servers))),
  );
  const players = await gather(...lines.slice(0, 3));
  const [host, tunnelled] = players;
  const phone = await newPhone(lines[3]);
  players.push(await phone.start(addressOf(host), PLAIN_HTTP));
  await host.sees('4 of 6 seats');
  await host.press('Small');
  await host.press('Start');
  const tiles = await tilesOn(host);
  for (const player of players) await playPair(player);

  lines[1].cut();
  await tunnelled.sees('Reconnecting');
  for (let count = 0; count < 3; count++) await playPair(tunnelled);
  await expect
    .poll(() => tilesLeft(host))
    .toEqual({ You: tiles - 2, Panda: tiles - 2, Frog: tiles - 2, Unicorn: tiles - 2 });
  await expect.poll(() => host.look('find', '[aria-label="Panda is away"]')).toHaveLength(1);
  await phone.kill();
  await inMidRace();
  lines[1].mend();
  await tunnelled.seesNo('Reconnecting');
  await expect.poll(async () => (await tilesLeft(host)).Panda).toBe(tiles - 8);
  players[3] = await phone.start(addressOf(host), PLAIN_HTTP);
  expect(await tilesOn(players[3])).toBe(tiles - 2);

  let propsUsed = 0;
  for (const [index, player] of players.toReversed().entries()) {
    await playOut(player, async () => (propsUsed += await useProps(player)));
    await player.sees(`You finished in ${['1st', '2nd', '3rd', '4th'][index]} place`);
  }
  expect(propsUsed).toBeGreaterThan(3);
  const podium = await expectOnePodium(players, NAMES);
  expect(podium.map((line) => /[A-Z]\w+/.exec(line)[0])).toEqual(NAMES.toReversed());

  await host.press('Lobby');
  await host.press('Team');
  await host.press('Start');
  for (const player of players) await player.sees('Team · board 1');
  await Promise.all(players.map((player) => playOut(player)));
  for (const player of players) await player.sees('Board cleared');
  const pairs = (await host.text()).match(/\d+(?= pairs?)/g).slice(-4);
  expect(pairs.reduce((sum, count) => sum + Number(count), 0)).toBe(24);
}

test('an evening on one server', async () => {
  await playEvening([await newServer()]);
});

test('an evening on two servers with Redis, of which one is killed in mid-race', async () => {
  const redis = await forTest(startRedis());
  const servers = await Promise.all([newServer({ redis }), newServer({ redis })]);
  await playEvening(servers, () => servers[0].kill());
});

import { expect } from 'vitest';
import { forTest } from '../../support/for-test';
import { Line } from '../../support/line';
import { startServer } from '../../support/servers';
import { linkablePairs, readLabel } from './labels';
import { newPlayer } from './phones';
import { until } from './player';

export const newServer = (options) => forTest(startServer(options));

/** A phone's own network, which leads to the first of these servers that is up. */
export const newLine = (...servers) => forTest(Line.to(...servers.map(({ port }) => port)));

/** As on the plain HTTP of a home network. Filling the offline cache would double a test's work. */
function withoutSecureContext() {
  for (const name of ['serviceWorker', 'clipboard', 'share', 'wakeLock'])
    delete Navigator.prototype[name];
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
}

export const PLAIN_HTTP = { prepare: withoutSecureContext };

export const visitor = (site, address, options) =>
  newPlayer(address, { site, ...PLAIN_HTTP, ...options });

/** Makes a room from the door, and answers with its address. */
export async function createRoom(player) {
  await player.press('Create a room');
  await player.sees('1 of 6 seats');
  return new URL(player.page.url()).hash;
}

/** A host and guests in one lobby, one for each site. They are Fox, Panda, Frog and so on. */
export async function gather(...sites) {
  const host = await visitor(sites[0], '#/room');
  const address = await createRoom(host);
  const players = [host];
  for (const site of sites.slice(1)) {
    players.push(await visitor(site, address));
    await players.at(-1).sees(`${players.length} of 6 seats`);
  }
  await host.sees(`${players.length} of 6 seats`);
  return players;
}

export const addressOf = (player) => new URL(player.page.url()).hash;

export async function type(player, label, text) {
  await player.press(label);
  await player.cdp.send('Input.insertText', { text });
}

const isTile = ({ holds }) => holds !== 'Empty';

export const tilesOn = async (player) => (await player.cells()).filter(isTile).length;

/**
 * Plays one pair, or finds the board empty. It looks afresh each time, since a mirror, a cloud or a
 * team-mate may have changed the board.
 */
export async function playPair(player, choose = (pairs) => pairs[0]) {
  let before;
  await until(
    async () => {
      const found = await player.look('find', '[role=gridcell]');
      const cells = found.map((cell) => ({ ...cell, ...readLabel(cell.name) }));
      const left = cells.filter(isTile).length;
      if (cells.length === 0) return false;
      before ??= left;
      if (left < before || left === 0) return true;
      if (!cells.some(({ holds }) => holds === 'Cloud'))
        await player.tapAll(choose(linkablePairs(cells)) ?? []);
      return (await tilesOn(player)) < before;
    },
    () => player.text(),
  );
}

export async function playOut(player, afterPair = async () => {}) {
  while ((await tilesOn(player)) > 0) {
    await playPair(player);
    await afterPair();
  }
}

/** The podium's lines, with the player's own name in place of "You". */
async function podiumOf(player, ownName) {
  const lines = await player.look('find', 'ol > li');
  return lines.map(({ name }) => name.replace(/\bYou\b/, ownName));
}

export async function expectOnePodium(players, names) {
  const podiums = () => Promise.all(players.map((player, index) => podiumOf(player, names[index])));
  await expect.poll(async () => new Set((await podiums()).map(String)).size).toBe(1);
  const [podium] = await podiums();
  expect(podium).toHaveLength(names.length);
  return podium;
}

import { expect, it, vi } from 'vitest';
import { range } from '../../src/core/lists';
import { forTest } from '../support/for-test';
import { Line } from '../support/line';
import { startServer } from '../support/servers';
import { Phone, expectPlay, gather } from './support/phone';
import { serverWith } from './support/stage';

it('keeps a seat through a tunnel, and takes its 200 pairs once and in order', async () => {
  const server = await forTest(startServer());
  const line = await forTest(Line.to(server.port));
  line.delayMs = 150;
  const [home, traveller] = await gather([server, line]);
  const pairs = range(200).map(String);
  traveller.add(...pairs.slice(0, 5));
  await home.sees('1: 4');
  line.cut();
  traveller.add(...pairs.slice(5));
  await home.sees('1 away');
  home.add('meanwhile');
  line.mend();
  await traveller.sees('1: 199');
  expect(traveller.told).toEqual(expect.arrayContaining(['0: meanwhile', '1 back']));
  expect(traveller.log.filter(({ seat, id }) => seat && id).map(({ body }) => body)).toEqual(pairs);
  await expectPlay([home, traveller]);
});

it('notices a socket that is dead but not closed, and finds another host', async () => {
  const server = await serverWith({ heartbeatMs: 1000, hostAwayMs: 500 });
  const line = await forTest(Line.to(server.port));
  const [, friend] = await gather([line, server], {
    reconnectionDelay: 60_000,
    reconnectionDelayMax: 60_000,
  });
  line.freeze();
  await friend.sees('1 host');
  expect(friend.told.slice(3)).toEqual(['0 away', '1 host']);
});

it('says that a room is gone after a restart', async () => {
  const server = await forTest(startServer());
  const [phone] = await gather([server]);
  await server.kill();
  await forTest(startServer({ port: server.port }));
  await phone.hears('no-room');
});

it.each(['SIGTERM', 'SIGINT'])('stops on %s, even with a dead socket', async (signal) => {
  const server = await forTest(startServer());
  const line = await forTest(Line.to(server.port));
  const [phone] = await gather([server, line]);
  line.freeze();
  expect(await server.stop(signal)).toBe(0);
  expect(server.output).toMatch(/Z Stopped\n$/);
  await expect.poll(() => phone.socket.connected).toBe(false);
  expect(phone.socket.active).toBe(true);
});

it('takes sockets from its own origin and the allowed ones, and tells them its health', async () => {
  const allowed = ['https://one.example', 'https://two.example'];
  const flags = allowed.flatMap((origin) => ['--allow-origin', origin]);
  const server = await forTest(startServer({ flags }));
  const own = new URL(server.url).origin;
  for (const origin of [own, ...allowed, 'https://other.example']) {
    const isAllowed = origin !== 'https://other.example';
    const { socket } = new Phone(server, { extraHeaders: { origin } });
    const isTaken = await new Promise((resolve) => {
      socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false));
    });
    expect(isTaken).toBe(isAllowed);
    const health = await fetch(`${server.url}health`, { headers: { origin } });
    expect(health.headers.get('access-control-allow-origin')).toBe(isAllowed ? origin : null);
    expect(health.headers.get('cache-control')).toBe('no-store');
    expect([health.status, await health.json()]).toEqual([200, { service: 'lianliankan-rooms' }]);
  }
  await expect.poll(() => server.output).toContain('--allow-origin');
});

it('offers neither polling nor the client', async () => {
  const { url } = await forTest(startServer());
  for (const path of ['?EIO=4&transport=polling', 'socket.io.js']) {
    expect((await fetch(`${url}socket.io/${path}`)).status).toBe(400);
  }
});

it.each([
  [[], { refused: 'too-many-rooms' }],
  [['--trust-proxy'], { code: expect.any(String) }],
])('counts by the forwarded address only with a flag: %j', async (flags, reply) => {
  const server = await forTest(startServer({ flags }));
  const from = (address: string) =>
    new Phone(server, { extraHeaders: { 'x-forwarded-for': address } });
  const maker = from('2001:db8:0:1::1');
  // The hour may turn meanwhile, and start the count again.
  await expect
    .poll(async () => {
      await Promise.all(range(100).map(() => maker.create()));
      return [await from('2001:db8:0:1::2').create(), await from('2001:db8:0:2::1').create()];
    })
    .toEqual([{ refused: 'too-many-rooms' }, reply]);
});

it('gives its network address only to a page on loopback, and only if it has one', async () => {
  const server = await serverWith({});
  const [{ code }] = await gather([server]);
  const networkUrlFor = async (host: string) =>
    (await new Phone(server, { extraHeaders: { host } }).join(code)).networkUrl;
  expect(await networkUrlFor('localhost')).toBeUndefined();
  vi.spyOn(server.http, 'address').mockReturnValue({ address: '192.0.2.7', port: 80 });
  expect(await networkUrlFor('localhost')).toBe('http://192.0.2.7:80/');
  expect(await networkUrlFor('game.example')).toBeUndefined();
});

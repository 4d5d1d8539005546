import { expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { forTest } from '../support/for-test';
import { Line } from '../support/line';
import { startServer } from '../support/servers';
import { Phone, expectPlay, gather } from './support/phone';
import { twoServersOnRedis } from './support/stage';

it('passes gestures, a newer tab and a removal from one server to the other', async () => {
  const { servers } = await twoServersOnRedis();
  const [host, older, pest] = await gather([servers[0], servers[1], servers[1]]);
  older.socket.emit('gesture', 'wave');
  await expect.poll(() => host.gestures).toEqual([{ seat: 1, body: 'wave' }]);

  const newer = Object.assign(new Phone(servers[0]), { token: older.token, visit: 2 });
  await newer.join(host.code);
  await older.hears('replaced');
  await host.socket.emitWithAck('order', { type: 'remove', seat: 2 });
  await pest.hears('removed');
  await expectPlay([host, newer]);
  expect(older.gestures).toEqual([]);
  expect([older, pest].map(({ told }) => told.at(-1))).toEqual(['2 joined', '2 removed']);
});

it('loses nothing when a server is killed in mid-play', async () => {
  const { servers } = await twoServersOnRedis();
  const line = await forTest(Line.to(...servers.map(({ port }) => port)));
  const [mover, friend] = await gather([line, servers[1], servers[0]]);
  const moves = range(300).map(String);
  const confirmed = new Promise((resolve) => {
    mover.socket.on('entry', ({ id }) => id === 20 && resolve([...mover.log]));
  });
  mover.add(...moves);
  const before = await confirmed;
  await servers[0].kill();
  await expectPlay([mover, friend]);
  expect(friend.log.slice(0, before.length)).toEqual(before);
  const stored = friend.log.filter(({ seat, id }) => seat === 0 && id).map(({ body }) => body);
  expect(stored.slice(0, -1)).toEqual(moves);
  // This phone knew only the dead server.
  await friend.sees('2 away');
});

it('marks its seats away as it stops, and finds the room again when it starts', async () => {
  const { redis, servers } = await twoServersOnRedis();
  const phones = await gather(servers);
  expect(await servers[0].stop()).toBe(0);
  await phones[1].join();
  expect(phones[1].told).toContain('0 away');
  await forTest(startServer({ redis, port: servers[0].port }));
  await expectPlay(phones);
});

import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../src/core/lists';
import { RULES_VERSION } from '../../src/modes/room/rules';
import { newClient } from '../../src/server/redis/client';
import { forTest } from '../support/for-test';
import { Line } from '../support/line';
import { RoomBot } from '../support/room-bot';
import { startRedis, startServer } from '../support/servers';
import { Phone, expectPlay, gather } from './support/phone';
import { healthOf, twoServersOnRedis } from './support/stage';

async function clientOf({ url }: { url: string }) {
  const client = await newClient(url).connect();
  await forTest(Promise.resolve({ stop: () => client.destroy() }));
  return client;
}

it.each([
  ['killed', 'kill', 'start'],
  ['frozen', 'freeze', 'thaw'],
])('confirms nothing while Redis is %s, and plays on when it is back', async (_, go, come) => {
  const { redis, servers } = await twoServersOnRedis();
  const [leaver, ...phones] = await gather([servers[0], ...servers]);
  const [alone] = await gather([servers[0]]);
  await redis[go]();
  phones[0].add('waiting');
  await phones[0].hears('unavailable');
  for (const { socket } of [leaver, alone]) socket.close();
  expect(await new Phone(servers[1]).create()).toEqual({ refused: 'unavailable' });
  const health = await fetch(`${servers[0].url}health`);
  expect([health.status, await health.json()]).toEqual([503, { service: 'lianliankan-rooms' }]);
  expect(phones.flatMap(({ told }) => told)).not.toContain('1: waiting');

  await redis[come]();
  await expectPlay(phones);
  expect(phones[1].told.filter((entry) => entry === '1: waiting')).toHaveLength(1);
  await expect.poll(() => healthOf(servers[0])).toBe(200);
  await expect.poll(() => servers[0].output).toMatch(/Rooms are unavailable[^]*Redis is back/);
  const client = await clientOf(redis);
  await expect.poll(() => client.pubSubShardChannels(`*${alone.code}*`)).toEqual([]);
});

it('catches its phones up after its own way to Redis was dead', async () => {
  const redis = await forTest(startRedis());
  const line = await forTest(Line.to(redis.port));
  const servers = await Promise.all(
    [redis, `redis://127.0.0.1:${line.port}`].map((each) => forTest(startServer({ redis: each }))),
  );
  const phones = await gather(servers);
  line.freeze();
  phones[0].add('missed');
  await phones[1].sees('0: missed');
  await expectPlay(phones);
});

it('starts and stops without Redis, and serves rooms once it is there', async () => {
  const redis = await forTest(startRedis());
  await redis.kill();
  const [first, ...servers] = await Promise.all(
    [1, 2, 3].map(() => forTest(startServer({ redis }))),
  );
  expect([await healthOf(first), (await fetch(first.url)).status]).toEqual([503, 200]);
  expect(await first.stop()).toBe(0);
  await redis.start();
  await expect.poll(() => Promise.all(servers.map(healthOf))).toEqual([200, 200]);
  await expectPlay(await gather(servers));
});

it('tells the phones when Redis has lost their room', async () => {
  const redis = await forTest(startRedis());
  const [phone] = await gather([await forTest(startServer({ redis }))]);
  await (await clientOf(redis)).flushAll();
  await phone.hears('no-room');
});

it.each([0, 5])(
  'ends the room for a phone whose entries Redis has lost, after %i others in their place',
  async (refills) => {
    const redis = await forTest(startRedis());
    const server = await forTest(startServer({ redis }));
    const [client, line] = [await clientOf(redis), await forTest(Line.to(server.port))];
    const other = new Phone(server);
    const { code } = await other.socket.emitWithAck('create', {
      token: other.token,
      rules: RULES_VERSION,
    });
    const bot = await forTest(RoomBot.join(line, code));
    const keys = await client.keys(`*${code}`);
    for (const key of keys) await client.copy(key, `old:${key}`);
    for (const name of ['A', 'B', 'C']) bot.act({ type: 'look', name });
    await expect.poll(() => bot.replica.pending).toEqual([]);
    line.cut();
    await expect
      .poll(() => client.get(`lianliankan:room:${code}`))
      .not.toContain('"isAway":false,"lastId":3');

    for (const key of keys) await client.copy(`old:${key}`, key, { REPLACE: true });
    const refiller = await forTest(RoomBot.join(server, code));
    for (const index of range(refills)) refiller.act({ type: 'look', name: String(index) });
    await expect.poll(() => refiller.replica.pending).toEqual([]);
    line.mend();
    await expect.poll(() => bot.connection.standing).toBe('no-room');
  },
);

it('logs no name, code, token or password, and stores no token', async () => {
  vi.stubEnv('DEBUG', '*');
  onTestFinished(() => vi.unstubAllEnvs());
  const password = 'sesame-7391';
  const { redis, servers } = await twoServersOnRedis({ password });
  const misled = await forTest(startServer({ redis: redis.url.replace(password, `${password}0`) }));
  const phones = await gather(servers);
  const { code, token } = phones[0];
  phones[0].add(...Array(600).fill('Grandma'));
  await phones[0].hears('too-fast');
  const state = await (await clientOf(redis)).get(`lianliankan:room:${code}`);
  expect(state).toContain('token');
  expect(state).not.toContain(token);
  await Promise.all([...servers, misled].map((server) => server.stop()));

  const output = [...servers, misled].map((server) => server.output).join();
  expect(output).toMatch(/too-fast[^]*WRONGPASS/);
  for (const secret of ['Grandma', code, token, password]) expect(output).not.toContain(secret);
});

import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { forTest } from '../support/for-test';
import { RULES } from '../support/hall';
import { startServer } from '../support/servers';
import { Phone, expectPlay, gather } from './support/phone';
import { serverWith, twoServersOnRedis } from './support/stage';

const ONCE = { reconnection: false };

const closing = ({ socket }: Phone) => once(socket, 'disconnect');

describe.each([
  ['in memory', async () => Array(2).fill(await forTest(startServer()))],
  ['on Redis', async () => (await twoServersOnRedis()).servers],
])('%s, the others play on', (_, start) => {
  async function besideVandal(misbehave: (vandal: Phone) => Promise<void>): Promise<Phone> {
    const [one, other] = await start();
    const [vandal, ...players] = await gather([one, one, other], ONCE);
    await misbehave(vandal);
    await expectPlay(players);
    expect(players.flatMap(({ refusals }) => refusals)).toEqual([]);
    return players[0];
  }

  it('after messages of every wrong shape', async () => {
    const values = [null, 7, [], { id: '1' }, Buffer.from('x'), { id: 1, body: Buffer.from('x') }];
    const player = await besideVandal(async ({ socket, refusals }) => {
      const names = ['create', 'join', 'add', 'gesture', 'order', 'close', 'error', '__proto__', 5];
      for (const name of names) {
        expect(await socket.emitWithAck(name)).toEqual({ refused: 'malformed' });
        for (const value of values) socket.emit(name, value, 'not a callback');
      }
      const all = Array(names.length * values.length).fill('malformed');
      await expect.poll(() => refusals).toEqual(all);
      socket.emit('order', { type: 'lock', isLocked: true });
      expect(await socket.emitWithAck('add', { id: 1, body: 'asked' }, 'surplus')).toEqual({});
    });
    expect(player.told.slice(4, 6)).toEqual(['0 locked', '0: asked']);
  });

  it('after the longest body, and an oversized message', async () => {
    await besideVandal(async (vandal) => {
      const longest = '\u0001'.repeat(4000);
      vandal.add(longest);
      await vandal.sees(`0: ${longest}`);
      vandal.add('x'.repeat(40_000));
      const [, details] = await closing(vandal);
      expect(details.context.code).toBe(1009);
    });
  });

  it.each(['2["add",', '9', '2{}', '599999-["add"]', Buffer.from('x')])(
    'after the packet %s',
    async (packet) => {
      await besideVandal(async (vandal) => {
        vandal.socket.io.engine.write(packet);
        await closing(vandal);
      });
    },
  );

  it('after a flood', async () => {
    const player = await besideVandal(async (vandal) => {
      for (const id of range(10_000)) vandal.socket.emit('add', { id: id + 1, body: 'flood' });
      await closing(vandal);
      expect(vandal.refusals).toContain('too-fast');
    });
    await player.sees('0 away');
    expect(player.log.length).toBeLessThan(2000);
  });
});

it('closes a socket that never sits down', async () => {
  const phone = new Phone(await serverWith({ unseatedMs: 1000 }));
  expect((await closing(phone))[0]).toBe('transport close');
  expect(phone.refusals).toEqual(['not-seated']);
});

it('closes a connection that has given up its socket', async () => {
  const [{ socket }] = await gather([await serverWith({ heartbeatMs: 600_000 })], ONCE);
  socket.io.engine.write('1');
  await once(socket.io.engine, 'close');
});

it('closes a socket that asks and never reads', async () => {
  const server = await serverWith({ heartbeatMs: 600_000 });
  const [phone, friend] = await gather([server, server], ONCE);
  phone.add(...Array(20).fill('x'.repeat(4000)), 'last');
  await phone.sees('0: last');
  phone.socket.io.engine.transport.ws.pause();
  const request = { code: phone.code, token: phone.token, rules: RULES, visit: 1, after: 0 };
  for (let asked = 0; asked < 500; asked++) phone.socket.emit('join', request, () => {});
  await friend.sees('0 away');
  expect(server.lines.join()).toContain('did not read');
});

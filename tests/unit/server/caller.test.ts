import { expect, it } from 'vitest';
import { callerOf } from '../../../src/server/caller';
import { subscriberOf } from '../../../src/server/network';

const call = (headers, { from = '127.0.0.1', trustsProxy = false } = {}) =>
  callerOf(
    { headers: { host: 'game.example:8080', ...headers }, socket: { remoteAddress: from } },
    { allowedOrigins: ['https://friend.example'], trustsProxy },
  );

it.each([
  [undefined, true],
  ['http://game.example:8080', true],
  ['https://friend.example', true],
  ['http://game.example', false],
  ['http://friend.example', false],
  ['https://friend.example.other.example', false],
  ['null', false],
])('allows the origin %s: %s', (origin, isAllowed) => {
  expect(call({ origin })).toMatchObject({ isAllowed });
});

it("believes a proxy's own word, and only when told to", () => {
  const headers = {
    origin: 'https://front.example',
    'x-forwarded-for': '198.51.100.1, 192.0.2.7',
    'x-forwarded-host': 'front.example',
  };
  expect(call(headers)).toMatchObject({ address: '127.0.0.1', isAllowed: false });
  expect(call(headers, { trustsProxy: true })).toMatchObject({
    address: '192.0.2.7',
    isAllowed: true,
  });
});

it.each([
  ['127.0.0.1', 'localhost:5517', true],
  ['::ffff:127.0.0.1', '127.0.0.1:5517', true],
  ['::1', '[::1]:5517', true],
  ['127.0.0.1', '127.example:5517', false],
  ['127.0.0.1', 'not a host', false],
  ['192.0.2.7', 'localhost:5517', false],
])('takes a call from %s to %s as local: %s', (from, host, isLocal) => {
  expect(call({ host }, { from })).toMatchObject({ isLocal });
});

it.each([
  ['2001:db8:0:1::1', '2001:DB8:0:1:ffff::2', true],
  ['2001:db8:0:1::1', '2001:db8:0:2::1', false],
  ['::ffff:192.0.2.7', '192.0.2.7', true],
  ['::ffff:192.0.2.7', '::ffff:192.0.2.8', false],
  ['nonsense', 'other nonsense', true],
])('counts %s and %s as one address: %s', (one, other, isSame) => {
  expect(subscriberOf(one) === subscriberOf(other)).toBe(isSame);
});

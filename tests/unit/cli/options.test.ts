import { expect, it } from 'vitest';
import { parseOptions } from '../../../src/cli/options';
import { limitsFor } from '../../../src/server/limits';

const DEFAULTS = {
  action: 'serve',
  host: '127.0.0.1',
  allowedOrigins: [],
  trustsProxy: false,
  capacity: 1,
};

it.each([
  ['--port 65535', { host: '127.0.0.1', port: 65535 }],
  ['--host', { host: '0.0.0.0' }],
  ['--host --port 0', { host: '0.0.0.0', port: 0 }],
  ['--host ::1 --port 80', { host: '::1', port: 80 }],
  ['--port=80 --host=localhost', { host: 'localhost', port: 80 }],
  ['--redis=rediss://:a=b@127.0.0.1/2', { redisUrl: 'rediss://:a=b@127.0.0.1/2' }],
  ['--host --trust-proxy', { host: '0.0.0.0', trustsProxy: true }],
  [
    '--allow-origin https://Example.org:443/game/ --allow-origin=http://localhost:8080',
    { allowedOrigins: ['https://example.org', 'http://localhost:8080'] },
  ],
])('reads %s', (line, expected) => {
  expect(parseOptions(line.split(' '))).toEqual({ ...DEFAULTS, ...expected });
});

it.each(['--port', '--port=', '--port -1', '--port 1.5', '--port 65536', '--port --host'])(
  'refuses %s',
  (line) => {
    expect(() => parseOptions(line.split(' '))).toThrow('--port needs a whole number');
  },
);

it.each(['--allow-origin', '--allow-origin *', '--allow-origin example.org:80', '--redis'])(
  'refuses %s',
  (line) => {
    expect(() => parseOptions(line.split(' '))).toThrow('needs an address such as');
  },
);

it('does not repeat a bad Redis address, which may hold a password', () => {
  expect(() => parseOptions(['--redis', 'redis:/:secret@'])).toThrow(/^(?!.*secret)--redis needs/);
});

it('does not take an empty address to mean every interface', () => {
  expect(() => parseOptions(['--host='])).toThrow('empty address');
});

it('multiplies the limits on all rooms, and no other, by --capacity', () => {
  const { capacity } = parseOptions(['--capacity=3']);
  expect(limitsFor(capacity)).toEqual({ ...limitsFor(1), rooms: 30_000, allLogsSize: 768_000_000 });
  for (const bad of ['0', '1.5', '10000'])
    expect(() => parseOptions(['--capacity', bad])).toThrow('--capacity needs a whole number');
});

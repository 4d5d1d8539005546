import { expect, it } from 'vitest';
import { parseOptions } from '../../../src/cli/options';

it.each([
  ['--port 65535', { host: '127.0.0.1', port: 65535 }],
  ['--host', { host: '0.0.0.0' }],
  ['--host --port 0', { host: '0.0.0.0', port: 0 }],
  ['--host ::1 --port 80', { host: '::1', port: 80 }],
  ['--port=80 --host=localhost', { host: 'localhost', port: 80 }],
])('reads %s', (line, expected) => {
  expect(parseOptions(line.split(' '))).toEqual({ action: 'serve', ...expected });
});

it.each(['--port', '--port=', '--port -1', '--port 1.5', '--port 65536', '--port --host'])(
  'refuses %s',
  (line) => {
    expect(() => parseOptions(line.split(' '))).toThrow('--port needs a whole number');
  },
);

it('does not take an empty address to mean every interface', () => {
  expect(() => parseOptions(['--host='])).toThrow('empty address');
});

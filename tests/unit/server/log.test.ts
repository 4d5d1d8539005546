import { expect, it, onTestFinished, vi } from 'vitest';
import { Log } from '../../../src/server/log';

it('notes a failure once a minute, without what it quotes', () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const log = new Log((line) => lines.push(line));
  for (const code of ['AAAAAA', 'CCCCCC', 'DDDDDD']) {
    log.report(new Error(`ERR unknown command, with args beginning with: '${code}'`));
    vi.advanceTimersByTime(30_000);
  }
  expect(lines).toEqual([
    '1970-01-01T00:00:00.000Z Rooms are unavailable: ERR unknown command',
    '1970-01-01T00:01:00.000Z Rooms are unavailable: ERR unknown command',
  ]);
});

import { expect, it, vi } from 'vitest';
import { Watchdog } from '../../../src/core/watchdog';

/** A watchdog on a clock that ticks only when it is told to, however much time has gone by. */
function watching(patienceMs) {
  const timers = new Map();
  let now = 0;
  const clock = {
    now: () => now,
    every(milliseconds, action) {
      timers.set(action, milliseconds);
      return () => timers.delete(action);
    },
  };
  const tick = (gapMs) => {
    now += gapMs;
    for (const action of [...timers.keys()]) action();
  };
  const pass = (milliseconds) => {
    const [tickMs] = timers.values();
    for (let passed = 0; passed < milliseconds; passed += tickMs) tick(tickMs);
  };
  const onSilence = vi.fn();
  const watchdog = new Watchdog(clock, patienceMs, onSilence);
  watchdog.restart();
  return { watchdog, onSilence, timers, tick, pass };
}

it('reports a silence once, counted from the last restart', () => {
  const { watchdog, onSilence, timers, pass } = watching(() => 2000);
  pass(1500);
  watchdog.restart();
  pass(1500);
  expect(onSilence).not.toHaveBeenCalled();
  pass(5000);
  expect([onSilence.mock.calls.length, timers.size]).toEqual([1, 0]);
});

it('does not count the time for which a page was frozen', () => {
  const { onSilence, tick } = watching(() => 2000);
  tick(60_000);
  expect(onSilence).not.toHaveBeenCalled();
});

it('follows a patience that shortens during a silence', () => {
  let patienceMs = 5000;
  const { onSilence, pass } = watching(() => patienceMs);
  pass(2000);
  patienceMs = 1000;
  pass(1);
  expect(onSilence).toHaveBeenCalledOnce();
});

it('runs no timer once it is stopped', () => {
  const { watchdog, timers } = watching(() => 2000);
  watchdog.restart();
  watchdog.stop();
  expect(timers.size).toBe(0);
});

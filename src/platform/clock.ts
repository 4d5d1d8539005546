import type { Clock } from '../core/stopwatch';

export const deviceClock: Clock = {
  now: () => performance.now(),

  every(milliseconds, action) {
    const timer = setInterval(action, milliseconds);
    return () => clearInterval(timer);
  },
};

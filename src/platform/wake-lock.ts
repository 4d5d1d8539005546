import { logError } from './log';

/** A board that is left alone for this long lets the screen dim. */
const IDLE_MS = 3 * 60_000;
/** Safari may refuse a request that no tap led to. A screen reader may send only the click. */
const SIGNS_OF_LIFE = ['pointerup', 'keydown', 'click', 'visibilitychange'];

/** Keeps the screen on while it is wanted and somebody is there. Returns the way to let go. */
export function keepScreenOn(): () => void {
  // Missing over plain HTTP, and in older browsers.
  if (!('wakeLock' in navigator)) return () => undefined;
  /** The request and not its answer, so that a lock that is granted too late is released too. */
  let request: Promise<WakeLockSentinel | undefined> | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;

  const release = (): void => {
    clearTimeout(idle);
    request?.then((lock) => lock?.release()).catch(logError);
    request = undefined;
  };
  const ask = (): void => {
    const asking = (request = navigator.wakeLock.request('screen').then(
      (lock) => {
        lock.onrelease = forget;
        return lock;
      },
      // A battery saver refuses. The next touch asks again.
      () => forget(),
    ));
    const forget = (): undefined => {
      if (request === asking) request = undefined;
    };
  };
  const renew = (): void => {
    if (document.hidden) return release();
    clearTimeout(idle);
    idle = setTimeout(release, IDLE_MS);
    if (!request) ask();
  };

  for (const type of SIGNS_OF_LIFE) document.addEventListener(type, renew, true);
  renew();
  return () => {
    for (const type of SIGNS_OF_LIFE) document.removeEventListener(type, renew, true);
    release();
  };
}

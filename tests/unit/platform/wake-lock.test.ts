import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { keepScreenOn } from '../../../src/platform/wake-lock';
import { pass, useFakeTime } from '../../support/device';

useFakeTime();

const MINUTE = 60_000;
let held;
let phone;

async function request() {
  await new Promise((resolve) => setTimeout(resolve, phone.answerMs));
  if (phone.refuses) throw new DOMException('Battery saver', 'NotAllowedError');
  const lock = { release: async () => held.delete(lock) && lock.onrelease?.() };
  held.add(lock);
  return lock;
}

async function happen(type) {
  document.dispatchEvent(new Event(type));
  await pass(10);
}

beforeEach(() => {
  held = new Set();
  phone = { answerMs: 1, refuses: false };
  const page = new EventTarget();
  // Node's `removeEventListener` takes no boolean for its options.
  vi.stubGlobal('document', {
    hidden: false,
    addEventListener: (type, listener) => page.addEventListener(type, listener),
    removeEventListener: (type, listener) => page.removeEventListener(type, listener),
    dispatchEvent: (event) => page.dispatchEvent(event),
  });
  vi.stubGlobal('navigator', { wakeLock: { request } });
});
afterEach(() => void vi.unstubAllGlobals());

it('holds one lock however much is touched, and leaves nothing behind', async () => {
  const letGo = keepScreenOn();
  await Promise.all(['pointerup', 'click', 'keydown'].map(happen));
  expect(held.size).toBe(1);
  letGo();
  await happen('pointerup');
  expect([held.size, vi.getTimerCount()]).toEqual([0, 0]);
});

it.each(['pointerup', 'keydown', 'click'])(
  'lets go after idle minutes, until a %s',
  async (type) => {
    keepScreenOn();
    await pass(2 * MINUTE);
    await happen(type);
    await pass(2 * MINUTE);
    expect(held.size).toBe(1);
    await pass(2 * MINUTE);
    expect(held.size).toBe(0);
    await happen(type);
    expect(held.size).toBe(1);
  },
);

it('asks again when the page returns', async () => {
  keepScreenOn();
  for (const hidden of [true, false]) {
    document.hidden = hidden;
    await happen('visibilitychange');
    expect(held.size).toBe(hidden ? 0 : 1);
  }
});

it('asks again at a touch after a refusal, and after the phone has taken the lock away', async () => {
  phone.refuses = true;
  keepScreenOn();
  await pass(10);
  phone.refuses = false;
  await happen('pointerup');
  expect(held.size).toBe(1);
  await [...held][0].release();
  await happen('pointerup');
  expect(held.size).toBe(1);
});

it('releases a lock that is granted too late', async () => {
  phone.answerMs = 500;
  const added = vi.spyOn(held, 'add');
  keepScreenOn()();
  await pass(1000);
  expect([added.mock.calls.length, held.size]).toEqual([1, 0]);
});

it('does nothing without the API', () => {
  vi.stubGlobal('navigator', {});
  keepScreenOn();
  expect(vi.getTimerCount()).toBe(0);
});

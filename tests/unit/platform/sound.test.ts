import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Signal } from '../../../src/core/signal';
import { WebAudioSpeaker } from '../../../src/platform/sound';
import { pass, useFakeTime } from '../../support/device';

useFakeTime();

const NOTES = [{ hertz: 440, start: 0, length: 0.1, wave: 'sine' }];
let contexts;
let wakeMs;
/** The state of the context as each note was given to it. */
let played;
let presence;
let speaker;

/** Like a browser's, it changes state some time after being asked, and in the order of asking. */
class FakeContext {
  state = 'suspended';
  currentTime = 0;
  #last = Promise.resolve();

  constructor() {
    contexts.push(this);
  }

  resume = () => this.#later('running', this.state === 'running' ? 0 : wakeMs);
  suspend = () => this.#later('suspended', 10);
  close = async () => this.become('closed');

  become(state) {
    if (this.state === 'closed' || this.state === state) return;
    this.state = state;
    this.onstatechange?.();
  }

  #later(state, ms) {
    const due = new Promise((resolve) => setTimeout(resolve, ms));
    return (this.#last = Promise.all([this.#last, due]).then(() => this.become(state)));
  }
}

class FakeNode {
  gain = { setValueAtTime: () => this.gain, exponentialRampToValueAtTime: () => this.gain };
  connect = () => this;
  stop = () => undefined;

  constructor(context) {
    this.start = () => played.push(context.state);
  }
}

const states = () => contexts.map(({ state }) => state);

async function happen(type) {
  window.dispatchEvent(new Event(type));
  await pass(100);
}

beforeEach(() => {
  [contexts, played, wakeMs] = [[], [], 20];
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', { audioSession: { type: 'auto' } });
  vi.stubGlobal('AudioContext', FakeContext);
  vi.stubGlobal('OscillatorNode', FakeNode);
  vi.stubGlobal('GainNode', FakeNode);
  presence = { left: new Signal(), isHidden: () => false };
  speaker = new WebAudioSpeaker(presence);
  speaker.setOn(true);
});
afterEach(() => void vi.unstubAllGlobals());

it("mixes with the player's music", () => {
  expect(navigator.audioSession.type).toBe('ambient');
});

it('rests in silence, also before any sound, and wakes for a sound between taps', async () => {
  await pass(4000);
  expect([states(), vi.getTimerCount()]).toEqual([['suspended'], 0]);
  speaker.play(NOTES);
  await pass(1000);
  expect([states(), played]).toEqual([['running'], ['running']]);
  await pass(3000);
  expect([states(), vi.getTimerCount()]).toEqual([['suspended'], 0]);
});

it('plays a note that comes as it is going to rest', async () => {
  await pass(3005);
  speaker.play(NOTES);
  await pass(100);
  expect([states(), played.length]).toEqual([['running'], 1]);
});

it('drops the notes that a sleeping device has kept waiting', async () => {
  await pass(4000);
  wakeMs = 1000;
  speaker.play(NOTES);
  speaker.play(NOTES);
  await pass(2000);
  expect([states(), played]).toEqual([['running'], []]);
});

it.each([
  ['the page is left', 'pointerup', () => presence.left.emit()],
  ['the page is left', 'keydown', () => presence.left.emit()],
  ['a call interrupts', 'pointerup', () => contexts[0].become('interrupted')],
])('closes when %s, and opens anew at a %s', async (_, gesture, interrupt) => {
  await pass(100);
  interrupt();
  expect([states(), vi.getTimerCount()]).toEqual([['closed'], 0]);
  await happen(gesture);
  speaker.play(NOTES);
  expect([states(), played]).toEqual([['closed', 'running'], ['running']]);
});

it('opens nothing while the sound is off, or the page hidden', async () => {
  speaker.setOn(false);
  await happen('pointerup');
  presence.isHidden = () => true;
  speaker.setOn(true);
  speaker.play(NOTES);
  expect(states()).toEqual(['closed']);
});

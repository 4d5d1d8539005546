import { describe, expect, test } from 'vitest';
import { READY, newPlayer, newTab } from '../browser/support/phones';
import { GAMES, enter } from './support/games';
import { playClassicPairs } from './support/progress';

describe('the screen', () => {
  /** A headless browser has no screen to keep on. */
  function countLocks() {
    if (!isSecureContext) return;
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: async () => void (window.locks -= 1) };
    };
  }

  const expectLocks = ({ page }, count) => expect.poll(() => page.evaluate('locks')).toBe(count);

  test('stays on in every game, but not while it is paused or on the menu', async () => {
    const player = await newPlayer('#/', { prepare: countLocks });
    for (const slot of Object.keys(GAMES)) {
      await enter(player, slot);
      await expectLocks(player, 1);
      await player.page.keyboard.press('Escape');
      await expectLocks(player, 0);
      await player.press('Resume');
      await expectLocks(player, 1);
      await player.go('#/');
      await expectLocks(player, 0);
    }
  });

  test("stays on for the solver's replay, but not after it or on a result", async () => {
    const player = await newPlayer('#/board/still/AABB-CCDD', { prepare: countLocks });
    await player.press('Pause');
    await player.press('Watch');
    await player.sees('This is a copy');
    await expectLocks(player, 1);
    await player.sees('That is one way to win');
    await expectLocks(player, 0);
    await player.press('Stop watching');
    await player.press('Resume');
    await expectLocks(player, 1);
    await player.clearBoard();
    await player.sees('cleared');
    await expectLocks(player, 0);
  });
});

describe('audio', () => {
  function watchAudio() {
    Object.assign(window, { contexts: [], notes: 0 });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      if (this.context.state === 'running') window.notes += 1;
      start.call(this, when);
    };
  }

  const expectStates = ({ page }, states) =>
    expect.poll(() => page.evaluate('contexts.map((each) => each.state)')).toEqual(states);

  async function expectSound({ page }, act) {
    await page.evaluate('notes = 0');
    await act();
    await expect.poll(() => page.evaluate('notes')).toBeGreaterThan(0);
  }

  test('rests in silence, closes with the page or the switch, and comes back', async () => {
    const player = await newPlayer('#/classic', { prepare: watchAudio });
    await expectStates(player, ['suspended']);
    await expectSound(player, () => player.page.keyboard.press('Enter'));
    await player.page.keyboard.press('Enter');
    await expectStates(player, ['suspended']);
    await expectSound(player, () => playClassicPairs(player, 1));

    await newTab(player);
    await expectStates(player, ['closed']);
    await player.page.bringToFront();
    await player.press('Resume');
    await expectSound(player, () => playClassicPairs(player, 1));

    await player.press('Pause');
    await player.press('Sound on');
    await player.press('Resume');
    await playClassicPairs(player, 1);
    await expectStates(player, ['closed', 'closed']);
  });
});

test.each([
  ['Chrome', true, 'Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36'],
  ['Firefox', false, 'Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0'],
])('%s on Android is offered Vibration: %s', async (_, isOffered, userAgent) => {
  const player = await newPlayer();
  await player.poseAs(userAgent);
  await player.open('#/settings');
  await player.sees('Sound');
  expect((await player.text()).includes('Vibration')).toBe(isOffered);
});

test('lasting storage is asked for with progress, on installing, and at launches until granted', async () => {
  function countAsking() {
    if (!isSecureContext) return;
    window.asked = 0;
    navigator.storage.persisted = async () => 'isGranted' in localStorage;
    navigator.storage.persist = async () => void (window.asked += 1);
  }
  const player = await newPlayer('#/', { prepare: countAsking });
  const expectAsked = (count) => expect.poll(() => player.page.evaluate('asked')).toBe(count);
  const expectAskedAtLaunch = async (count) => {
    await player.open('#/');
    await player.sees(READY);
    await expectAsked(count);
  };

  await expectAskedAtLaunch(0);
  await player.press('Classic');
  await playClassicPairs(player, 1);
  await expectAsked(1);
  await player.page.evaluate('dispatchEvent(new Event("appinstalled"))');
  await expectAsked(2);
  await expectAskedAtLaunch(0);

  await player.page.evaluateOnNewDocument('navigator.standalone = true');
  await expectAskedAtLaunch(1);
  await expectAskedAtLaunch(1);
  await player.page.evaluate('localStorage.isGranted = true');
  await expectAskedAtLaunch(0);
});

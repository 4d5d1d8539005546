import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/store/settings';
import { giveFeedback } from '../../../src/ui/kit/device/feedback';
import { tierOf } from '../../../src/ui/play/link/combo-tiers';
import { pass, useFakeTime } from '../../support/device';

useFakeTime();
afterEach(() => void vi.unstubAllGlobals());

async function feedbackOf(name, rise, changes) {
  vi.stubGlobal('requestAnimationFrame', setTimeout);
  const given = { notes: [], buzzMs: 0 };
  const platform = {
    speaker: { play: (notes) => (given.notes = notes) },
    vibrate: (pattern) => (given.buzzMs = pattern.reduce((sum, ms) => sum + ms)),
  };
  giveFeedback({ settings: { ...DEFAULT_SETTINGS, ...changes }, platform }, name, rise);
  await pass(20);
  return given;
}

test('half the volume is a quarter of the loudness, and none is silence', async () => {
  const loudnessAt = async (volume) =>
    (await feedbackOf('match', 0, { volume })).notes[0]?.loudness;
  expect([await loudnessAt(100), await loudnessAt(50), await loudnessAt(0)]).toEqual([
    1,
    0.25,
    undefined,
  ]);
});

test('each tier of a combo sounds higher and vibrates longer, and the last pair tops them', async () => {
  const steps = [
    ...[1, 3, 5, 8, 12].map((length) => [tierOf(length).feedback, length]),
    ['lastPair', 13],
  ];
  let before = { hertz: 0, buzzMs: 0 };
  for (const [name, length] of steps) {
    const { notes, buzzMs } = await feedbackOf(name, length - 1);
    const hertz = Math.max(...notes.map((note) => note.hertz));
    expect(hertz).toBeGreaterThan(before.hertz);
    expect(buzzMs).toBeGreaterThan(before.buzzMs);
    before = { hertz, buzzMs };
  }
});

import { expect, test } from 'vitest';
import { newPlayer } from '../browser/support/phones';
import { tour } from './support/tour';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = {
  'small phone': { size: [320, 568] },
  '200% text': { size: [360, 640], fontPx: 32 },
  notch: { size: [390, 844], insets: { ...NO_INSETS, top: 47, bottom: 34 } },
  'notch on its side': { size: [844, 390], insets: { top: 0, left: 47, right: 47, bottom: 21 } },
};

async function useScreen(player, { size, fontPx = 16, insets = NO_INSETS }) {
  await player.cdp.send('Page.setFontSizes', { fontSizes: { standard: fontPx } });
  await player.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await player.resize(size);
  await player.look('nextFrames');
}

test.for(['en', 'zh-Hans', 'zh-Hant'])('nothing is clipped, in %s', async (language) => {
  const player = await newPlayer('#/', { language, media: { 'prefers-reduced-motion': 'reduce' } });
  const faults = [];
  await tour(player, language, async (stop) => {
    for (const [name, screen] of Object.entries(SCREENS)) {
      await useScreen(player, screen);
      const clipped = await player.look('clipped', screen.insets ?? NO_INSETS);
      if (clipped.length > 0) faults.push(`${stop}, ${name}: ${clipped.join(' | ')}`);
    }
  });
  expect(faults).toEqual([]);
});

test('the check itself notices a notch that the page was not told of', async () => {
  const player = await newPlayer('#/classic');
  expect(await player.look('clipped', SCREENS.notch.insets)).toContain('Pause');
});

import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/locales/languages';
import { READY, newPhone, newPlayer } from './support/phones';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1';

/** Counts the calls that reach the browser's own install dialog. */
function countPrompts() {
  const { prototype } = globalThis.BeforeInstallPromptEvent;
  const { prompt } = prototype;
  globalThis.prompts = 0;
  prototype.prompt = function () {
    globalThis.prompts += 1;
    return prompt.call(this);
  };
}

test('Chromium can install the game from a sub-path, and the Install button asks it to', async () => {
  const phone = await newPhone();
  const player = await phone.start('#/', { prepare: countPrompts });
  await player.sees(READY);

  expect(await player.cdp.send('Page.getInstallabilityErrors')).toEqual({
    installabilityErrors: [],
  });
  const { errors, manifest } = await player.cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: phone.site.url, scope: phone.site.url });
  expect(manifest.icons).not.toEqual([]);
  for (const { url } of manifest.icons) {
    expect((await fetch(url)).headers.get('content-type'), url).toBe('image/png');
  }

  await player.press('Install');
  await expect.poll(() => player.page.evaluate('prompts')).toBe(1);
  // An offer works once.
  await expect.poll(() => player.look('buttons')).not.toContain('Install');
  expect(await player.look('focused')).toBe(READY);
});

test('the icon, its shortcuts and its description have their words in every language', async () => {
  const player = await newPlayer('#/', { language: 'zh-TW' });
  const manifest = JSON.parse((await player.cdp.send('Page.getAppManifest')).data);
  expect(manifest.short_name_localized).toMatchObject({ zh: '连连看', 'zh-TW': '連連看' });
  expect(manifest.shortcuts[2].name_localized).toMatchObject({ en: 'Journey', zh: '闯关' });
  expect(new Set(Object.values(manifest.description_localized)).size).toBe(LANGUAGES.length);
  await expect
    .poll(() => player.page.$eval('[name=apple-mobile-web-app-title]', (tag) => tag.content))
    .toBe('連連看');
});

test('an iPhone gets the steps, until the game is on its home screen', async () => {
  const player = await newPlayer(undefined, { installs: true });
  await player.poseAs(IPHONE);
  await player.open('#/');
  await player.sees('Safari erases saves');
  await player.press('Install');
  await player.sees(/Tap Share.+Add to Home Screen.+while you are online/);
  await player.press('Done');
  await player.seesNo('Tap Share');

  await player.page.evaluateOnNewDocument('navigator.standalone = true');
  await player.reload();
  await player.sees(READY);
  expect(await player.look('buttons')).not.toContain('Install');
  expect(await player.text()).not.toContain('Safari erases saves');
});

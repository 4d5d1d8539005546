import { expect, test } from 'vitest';
import START_FAILURES from '../../src/locales/start-failures.json';
import { READY, newPhone, newPlayer } from '../browser/support/phones';
import { translatorTo } from '../support/translations';
import { leaveForMenu, playClassicPairs, reopenedClassic } from './support/progress';

const WECHAT = 'Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Mobile MicroMessenger/8.0.49';
const CANNOT_START = 'The game could not start';

async function expectToPlayAndAdvise(player, advice) {
  await player.open('#/classic');
  const board = await playClassicPairs(player, 2);
  await player.press('Hint');
  await player.seesHint();
  await leaveForMenu(player);
  await player.sees(advice);
  expect(await player.text()).not.toContain(READY);
  expect(await player.look('buttons')).not.toContain('Install');
  const reopened = await reopenedClassic(player);
  expect(reopened.map((label) => label.replace(', hint', ''))).toEqual(board);
}

test('over plain HTTP the game plays, and asks for HTTPS', async () => {
  const phone = await newPhone();
  // Any name but the loopback's makes the test's own server an insecure origin.
  phone.site.host = 'lan.test';
  const args = ['--host-resolver-rules=MAP lan.test 127.0.0.1', '--no-proxy-server'];
  const player = await phone.start('#/', { args });
  expect(await player.page.evaluate('"serviceWorker" in navigator')).toBe(false);
  await expectToPlayAndAdvise(player, 'open the game over HTTPS');
});

test('without service workers the game plays, and points to a full browser', async () => {
  const prepare = () => delete Navigator.prototype.serviceWorker;
  await expectToPlayAndAdvise(await newPlayer(undefined, { prepare }), 'in Safari or Chrome');
});

test('inside a chat app the game plays, and points to a full browser', async () => {
  const player = await newPlayer();
  await player.poseAs(WECHAT);
  await expectToPlayAndAdvise(player, 'in Safari or Chrome');
});

const OLD_BROWSERS = {
  'custom elements': () => delete window.customElements,
  'constructed style sheets, as before iOS 16.4': () => {
    delete Document.prototype.adoptedStyleSheets;
    delete CSSStyleSheet.prototype.replaceSync;
  },
};

test.each(Object.keys(OLD_BROWSERS))('a browser without %s gets a plain message', async (lack) => {
  const player = await newPlayer(undefined, { prepare: OLD_BROWSERS[lack] });
  await player.page.goto(player.site.url);
  await expect.poll(() => player.page.evaluate('document.body.innerText')).toContain(CANNOT_START);
  // The errors are what the test set out to cause.
  expect(player.errors.splice(0)).not.toEqual([]);
});

test('a page whose script does not arrive gets the same message', async () => {
  const player = await newPlayer();
  player.site.missing = /index-.+\.js/;
  await player.page.goto(player.site.url);
  await player.sees(CANNOT_START);
});

test('that message is in the browser’s language', async () => {
  const player = await newPlayer(undefined, { language: 'ja-JP' });
  player.site.missing = /index-.+\.js/;
  await player.page.goto(player.site.url);
  await expect
    .poll(() => player.text())
    .toBe(`${translatorTo('ja')('Lianliankan')} ${START_FAILURES.ja.cannotStart}`);
});

test('without JavaScript the page says so in every language', async () => {
  const { page, site } = await newPlayer();
  await page.setJavaScriptEnabled(false);
  await page.goto(site.url);
  const shown = await Promise.all(page.frames().map((frame) => frame.content()));
  const wanted = Object.values(START_FAILURES).map(({ needsScript }) => needsScript);
  for (const words of ['This game needs JavaScript.', ...wanted]) {
    expect(shown.join().replaceAll('&nbsp;', '\u00a0')).toContain(words);
  }
});

test('a slow start is not taken for a failed one', async () => {
  const prepare = () => (indexedDB.open = () => new EventTarget());
  const player = await newPlayer(undefined, { prepare });
  await player.page.goto(`${player.site.url}#/classic`);
  expect(await player.text()).not.toContain(CANNOT_START);
  await player.cells();
});

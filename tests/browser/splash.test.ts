import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/locales/languages';
import { holdLongTimers } from './support/bytes';
import { MAIN_PATH, READY, newPlayer } from './support/phones';
import { until } from './support/player';

const NOTE = 'lianliankan:splash';

/** Opens the page while the app's script is held back. Returns the function that lets it through. */
async function openWithoutApp(player, address = '') {
  const { site, page, cdp } = player;
  const { serve } = site;
  const held = [];
  site.serve = (request, response) =>
    /\/index-.+js/.test(request.url) ? held.push([request, response]) : serve(request, response);
  await page.goto('about:blank');
  await cdp.send('Network.clearBrowserCache');
  await cdp.send('Page.navigate', { url: site.url + address });
  await until(() => page.evaluate('!!document.documentElement.dataset.theme'));
  return () => {
    site.serve = serve;
    for (const exchange of held) serve(...exchange);
    return player.standing();
  };
}

/** The title and the first button, with the edges that the menu must not move. */
async function topOfMenu(player) {
  const [title, button] = await player.look('find', 'h1, button.primary');
  const { x, y, width, height, name } = button;
  return {
    words: [title.name, name, await player.page.title()],
    edges: [title.x - title.width / 2, title.y, x, y, width, height].map(Math.round),
    look: await player.page.evaluate(() => {
      const { lang, dataset, className } = document.documentElement;
      return [lang, dataset.theme, className];
    }),
  };
}

async function expectMenuToMoveNothing(player) {
  const letAppStart = await openWithoutApp(player);
  const drawnByPage = await topOfMenu(player);
  await letAppStart();
  expect(await topOfMenu(player)).toEqual(drawnByPage);
  return drawnByPage;
}

const scriptsAskedFor = ({ site }) =>
  [
    ...new Set(site.requests.flatMap((path) => /(?<=assets\/)[a-z]+(?=.*\.js)/.exec(path) ?? [])),
  ].sort();

test.for(LANGUAGES)('the page draws a newcomer’s title and Start in %s', async (language) => {
  const { look } = await expectMenuToMoveNothing(await newPlayer(undefined, { language }));
  expect(look[0]).toBe(language);
});

test.for([
  [320, 568],
  [360, 640],
  [844, 390],
  [768, 1024],
  [1920, 1080],
])('at %i × %i the menu takes its place without moving it', async (size) => {
  const { look } = await expectMenuToMoveNothing(await newPlayer(undefined, { size, dark: true }));
  expect(look[1]).toBe('dark');
});

test.for([
  [360, 640],
  [844, 390],
])('at %i × %i the offline status shows without scrolling', async (size) => {
  const player = await newPlayer('#/', { size, installs: true });
  await player.sees(READY);
  const spare = await player.page.evaluate(
    'innerHeight - eyes.all("offline-status")[0].getBoundingClientRect().bottom',
  );
  expect(spare).toBeGreaterThanOrEqual(0);
});

test(
  'Start works before the app’s script is there, and Back leads to the menu',
  MAIN_PATH,
  async () => {
    const player = await newPlayer(undefined, { prepare: holdLongTimers, language: 'en' });
    const letAppStart = await openWithoutApp(player);
    await player.press('Start');
    await player.press('Start');
    await player.site.quiet();
    const askedAtOnce = [...player.site.requests];
    await letAppStart();

    expect(await player.cells()).toHaveLength(24);
    expect(player.page.url()).toMatch(/#\/journey\/1$/);
    await player.site.quiet();
    const later = player.site.requests.slice(askedAtOnce.length);
    expect(later.filter((path) => /\.js(on)?$/.test(path))).toEqual([]);
    expect(scriptsAskedFor(player)).toEqual([
      'index',
      'journey',
      'libraries',
      'play',
      'rolldown',
      'store',
      'worker',
    ]);

    await player.page.goBack();
    await player.sees('Take your time');
  },
);

test('the second half of a double tap on Start picks no tile', async () => {
  const player = await newPlayer();
  const letAppStart = await openWithoutApp(player);
  const start = await player.aim('Start');
  const tappedAt = Date.now();
  await player.tapAt(start, tappedAt);
  await letAppStart();
  const under = (await player.cells()).find(
    ({ x, y, width }) => Math.max(Math.abs(x - start.x), Math.abs(y - start.y)) <= width / 2,
  );
  const chosen = () => player.look('find', '[aria-selected=true]');
  await player.tapAt(start, tappedAt + 200);
  await player.look('nextFrames');
  expect(await chosen()).toEqual([]);
  await player.tap(under);
  await expect.poll(chosen).toHaveLength(1);
});

test('an address asks at once for its game and its language, and offers no Start', async () => {
  const player = await newPlayer(undefined, { prepare: holdLongTimers, language: 'zh-CN' });
  const letAppStart = await openWithoutApp(player, '#/classic');
  await player.site.quiet();
  expect(await player.look('buttons')).toEqual([]);
  const askedAtOnce = player.site.requests.length;
  await letAppStart();
  await player.site.quiet();
  expect(player.site.requests.slice(askedAtOnce).filter((path) => /\.js(on)?$/.test(path))).toEqual(
    [],
  );
  for (const shared of ['parts', 'extras', 'archives'])
    expect(scriptsAskedFor(player)).not.toContain(shared);
});

test('a returning player gets Continue in their own language and theme, and it resumes', async () => {
  const player = await newPlayer('#/classic');
  await player.playPairs(2);
  await player.go('#/settings');
  await player.press('Dark');
  await player.press('Easy on the eyes');
  await player.press('简体中文');
  await player.sees('设置');
  // A page that is left writes its note too, but the next one may be reading by then.
  await until(() => player.page.evaluate((key) => localStorage[key]?.includes('继续'), NOTE));

  const { words, look } = await expectMenuToMoveNothing(player);
  expect(words[1]).toMatch(/^继续/);
  expect(look).toEqual(['zh-Hans', 'dark', 'easy-on-eyes']);

  const letAppStart = await openWithoutApp(player);
  await player.press('继续');
  await letAppStart();
  await expect.poll(() => player.look('find', '[role=gridcell]')).toHaveLength(60);
});

test.for([
  ['names a game that is gone', '{"label":"Continue","address":"#/snake"}'],
  ['leads off the site', '{"address":"https://example.invalid/"}'],
  ['is of the wrong shape', '{"address":7,"title":null,"theme":{},"language":"xx"}'],
  ['is no JSON', '{"label'],
])('where the note %s, the button still leads to the saved game', async ([, note]) => {
  const player = await newPlayer('#/classic');
  await player.playPairs(2);
  await player.sees('Score');
  const board = await player.labels();
  await player.page.evaluateOnNewDocument(
    (key, text) => location.host && localStorage.setItem(key, text),
    NOTE,
    note,
  );
  const letAppStart = await openWithoutApp(player);
  await player.pressAt(await player.look('aimAtNumber', 0));
  await letAppStart();
  expect(await player.labels()).toEqual(board);
});

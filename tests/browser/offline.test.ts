import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN_SETS } from '../../src/core/pictures';
import { READY, newPhone, newPlayer, newSite, expectNoBrokenImages } from './support/phones';

const SET_NAMES = [
  'Fruit',
  'Snacks',
  'Animals',
  'Nature',
  'Travel',
  'Toys',
  'At home',
  'Bold shapes',
  'Mahjong tiles',
];
const LINK_GAMES = {
  '#/classic': 'Level 1',
  '#/journey/1': 'Level 1',
  '#/arcade': 'Level 1',
  '#/mahjong': 'Mahjong',
  '#/daily': 'Daily',
  '#/puzzle': 'Puzzle',
};
const PAGES = {
  '#/journey': 'Journey',
  '#/calendar': 'Daily',
  '#/paste': 'Challenge',
  '#/records': 'Records',
  '#/help': 'Help',
  '#/about': 'About',
  '#/review': 'Review',
  '#/yours': 'Make',
  '#/make': 'Make a board',
};

const CHOSEN_OPTIONS = 'eyes.all(":checked").map((each) => each.labels[0].innerText.trim())';

const headings = async (player) => (await player.look('find', 'h1')).map(({ name }) => name).join();

async function visit(player, address, heading) {
  for (const [to, expected] of [
    ['#/', 'Lianliankan'],
    [address, heading],
  ]) {
    await player.page.evaluate((hash) => (location.hash = hash), to);
    await expect.poll(() => headings(player), { message: to }).toContain(expected);
  }
  await expectNoBrokenImages(player);
}

async function playEveryGame(player) {
  for (const [address, heading] of Object.entries(LINK_GAMES)) {
    await visit(player, address, heading);
    await player.cells();
    await player.press('Hint');
    await player.seesHint();
  }
  for (const [address, heading] of Object.entries({
    '#/free': 'Free play',
    '#/race': 'Race',
    '#/duel': 'Duel',
  })) {
    await visit(player, address, heading);
    await player.press('Start');
    await player.cells();
  }
  await visit(player, '#/charms', 'Board 1 of 12');
  await player.cells();
  await visit(player, '#/memory', 'Memory');
  await player.tapCells([1, 1]);
  await expect.poll(async () => (await player.cells())[0].holds).not.toBe('Face down');

  await visit(player, '#/snake', 'Snake');
  await player.press('Left');
  await player.sees('Game over');

  await visit(player, '#/board/still/AA', 'Custom board');
  await player.clearBoard();
  await player.press('Challenge');
  await expect.poll(() => player.look('find', '[readonly]')).toHaveLength(1);
}

async function seeEveryPictureSet(player) {
  const faces = new Set();
  for (const [index, name] of SET_NAMES.entries()) {
    await visit(player, '#/settings', 'Settings');
    await player.press(name, 'Pictures');
    await expect.poll(() => player.page.evaluate(CHOSEN_OPTIONS)).toContain(name);
    await visit(player, `#/board/still/AA${'.'.repeat(index + 1)}`, 'Custom board');
    faces.add((await player.cells()).find(({ holds }) => holds !== 'Empty').holds);
  }
  // A set that could not be fetched would show letters.
  faces.delete('Letter A');
  expect(faces.size).toBe(BUILT_IN_SETS.length - 1);
}

/** Chromium's network log also has what the workers fetch, and tells who asked. */
function originsAskedBy(origin, logs) {
  const requests = logs
    .flatMap((log) => JSON.parse(readFileSync(log, 'utf8')).events)
    .filter(({ params }) => params?.initiator === origin && params.url);
  return [...new Set(requests.map(({ params }) => new URL(params.url).origin))];
}

test('after one visit everything works without the server, and no other origin is asked', async () => {
  const phone = await newPhone();
  const logs = ['first', 'second'].map((name) => join(phone.profile, `${name}-visit.json`));
  const visitor = await phone.start('#/', { args: [`--log-net-log=${logs[0]}`] });
  await visitor.sees(READY);
  await phone.site.vanishFor(visitor);
  await phone.close();

  const player = await phone.start('?from=chat#/', { args: [`--log-net-log=${logs[1]}`] });
  await player.sees(READY);
  await playEveryGame(player);
  for (const [address, heading] of Object.entries(PAGES)) await visit(player, address, heading);
  await seeEveryPictureSet(player);
  await phone.close();

  const { origin } = new URL(phone.site.url);
  expect(originsAskedBy(origin, logs)).toEqual([origin]);
});

test('the policy refuses inline code and other origins', async () => {
  const [player, elsewhere] = await Promise.all([newPlayer('#/'), newSite()]);
  await player.page.evaluate((url) => {
    globalThis.refused = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      globalThis.refused.push(`${event.effectiveDirective} ${event.blockedURI}`),
    );
    const add = (tag, properties) =>
      document.body.append(Object.assign(document.createElement(tag), properties));
    add('script', { textContent: 'window.hasRun = true' });
    add('style', { textContent: 'body { display: none }' });
    add('script', { src: url });
    add('img', { src: url });
    fetch(url).catch(() => undefined);
    setTimeout('window.hasRun = true');
  }, elsewhere.url);

  await expect
    .poll(() => player.page.evaluate('refused.sort()'))
    .toEqual([
      `connect-src ${elsewhere.url}`,
      `img-src ${elsewhere.url}`,
      'script-src eval',
      `script-src-elem ${elsewhere.url}`,
      'script-src-elem inline',
      'style-src-elem inline',
    ]);
  expect(await player.page.evaluate('window.hasRun')).toBeUndefined();
  expect(elsewhere.requests).toEqual([]);
  // These violations were the test's own.
  player.errors.length = 0;
});

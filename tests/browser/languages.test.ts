import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/locales/languages';
import { OWN_NAMES } from '../../src/locales/own-names';
import { translatorTo } from '../support/translations';
import { holdLongTimers } from './support/bytes';
import { READY, newPlayer, newTab } from './support/phones';
import { until } from './support/player';

/** A browser's tag, the language that it gets, and what that calls the fox. */
const PHONES = [
  ['nl-NL', 'en', 'Fox'],
  ['zh-CN', 'zh-Hans', '狐狸'],
  ['zh-TW', 'zh-Hant', '狐狸'],
  ['vi-VN', 'vi', 'Cáo'],
  ['id-ID', 'id', 'Rubah'],
  ['ja-JP', 'ja', 'キツネ'],
  ['ko-KR', 'ko', '여우'],
  ['th-TH', 'th', 'จิ้งจอก'],
  ['es-419', 'es', 'Zorro'],
  ['pt-PT', 'pt-BR', 'Raposa'],
  ['fr-CA', 'fr', 'Renard'],
  ['de-AT', 'de', 'Fuchs'],
  ['ru-RU', 'ru', 'Лиса'],
];

const pageLanguage = (player) => player.page.evaluate('document.documentElement.lang');
const catalogsFetched = ({ site }) =>
  LANGUAGES.filter((each) =>
    site.requests.some((path) => path.startsWith(`/assets/language-${each}-`)),
  );

async function countCachedCatalogs() {
  const files = await (await caches.open((await caches.keys())[0])).keys();
  return files.filter(({ url }) => url.includes('/language-')).length;
}

function cellsOf(player) {
  return until(async () => {
    const cells = await player.look('find', '[role=gridcell]');
    return cells.length > 0 && cells;
  });
}

test('a phone set to each language plays offline in it', async () => {
  expect(PHONES.map(([, language]) => language)).toEqual(LANGUAGES);
  const visitor = await newPlayer('#/', { installs: true });
  await visitor.sees(READY);
  await expect.poll(() => visitor.page.evaluate(countCachedCatalogs)).toBe(LANGUAGES.length - 1);
  await visitor.site.vanishFor(visitor);

  for (const [index, [tag, language, fox]] of PHONES.entries()) {
    const address = `#/board/still/AA${'.'.repeat(index)}`;
    const player = await newTab(visitor, address, { language: tag, prepare: holdLongTimers });
    expect(await pageLanguage(player)).toBe(language);
    const foxes = (await cellsOf(player)).filter(({ name }) => name.includes(fox));
    expect(foxes, language).toHaveLength(2);
    await player.tapAll(foxes);
    await expect
      .poll(() => player.look('sheetTitle'))
      .toBe(translatorTo(language)('Board cleared'));
    await player.page.close();
  }
});

test('the first board needs one language, with its names for the pictures', async () => {
  const player = await newPlayer('#/classic', { language: 'ru', prepare: holdLongTimers });
  for (const { name } of await cellsOf(player)) expect(name).not.toMatch(/[a-z]/i);
  await player.site.quiet();
  expect(catalogsFetched(player)).toEqual(['ru']);
});

test('nothing but the splash shows while the language is on its way', async () => {
  const player = await newPlayer(undefined, { language: 'th' });
  player.site.stalled = /language-th-/;
  await player.page.goto(`${player.site.url}#/classic`);
  await until(() => catalogsFetched(player).length > 0);
  await player.site.quiet();
  expect(await player.text()).toBe(translatorTo('th')('Lianliankan'));
});

test('Settings lists each language under its own name, and the page follows', async () => {
  const player = await newPlayer('#/settings');
  for (const language of LANGUAGES.toReversed()) {
    await player.press(OWN_NAMES[language]);
    await expect.poll(() => pageLanguage(player)).toBe(language);
    await player.sees(translatorTo(language)('Vibration'));
  }
});

test.for([
  ['en-US', 'Sun', '1,000,000'],
  ['en-GB', 'Mon', '1,000,000'],
  ['de-DE', 'Mo', '1.000.000'],
  ['es-MX', 'dom', '1,000,000'],
])('in %s a week begins with %s, and a million is %s', async ([language, first, million]) => {
  const player = await newPlayer('#/calendar', { language, date: '2026-07-15T12:00' });
  const days = await until(async () => {
    const found = await player.look('find', '.days > small, .days > button');
    return found.length > 0 && found;
  });
  expect(days[0].name).toBe(first);
  // The first of July 2026 is a Wednesday.
  const wednesday = days[first.startsWith('M') ? 2 : 3];
  expect(days[7].x).toBeCloseTo(wednesday.x, 0);

  await player.go('#/journey/0');
  await player.sees(million);
});

test('the game is ready offline in the player’s language while the others are still to come', async () => {
  const player = await newPlayer(undefined, { language: 'ru', installs: true });
  player.site.stalled = /language-(?!ru)/;
  await player.open('#/');
  await player.sees(translatorTo('ru')(READY));
  await player.site.vanishFor(player);
  await player.open('#/mahjong');
  for (const { name } of await cellsOf(player)) expect(name).not.toMatch(/[a-z]/i);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES, languageFor, localesFor } from '../../../src/locales/languages';

test.for([
  [['en-GB', 'zh-CN'], 'en'],
  [['nl', 'zh'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['yue'], 'zh-Hant'],
  [['pt-PT'], 'pt-BR'],
  [['PT'], 'pt-BR'],
  [['es-419', 'en'], 'es'],
  [['de-CH'], 'de'],
  [['fr-CA'], 'fr'],
  [['in-ID'], 'id'],
  [['uk', 'ru-UA'], 'ru'],
  [['fil', 'kok', 'frr', 'ja-JP'], 'ja'],
  [['nl', ''], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', ([tags, language]) => {
  expect(languageFor(tags)).toBe(language);
});

test.for([
  ['es', ['en-GB', 'es-MX'], 'es-MX'],
  ['pt-BR', ['pt-PT'], 'pt-PT'],
  ['zh-Hans', ['zh-TW'], 'zh-Hans'],
  ['de', ['en-US'], 'de'],
  ['en', ['en-US@posix'], 'en'],
])('%s in a browser that prefers %j has the numbers and dates of %s', ([language, tags, tag]) => {
  expect(localesFor(language, tags)).toEqual({ words: tag, region: tag });
});

test.for([
  [['it-IT', 'it', 'en-US', 'en'], '12.345,6', '2 March at 18:30'],
  [['nl'], '12.345,6', '2 March at 18:30'],
  [['fil-PH'], '12,345.6', 'March 2 at 6:30 PM'],
  [['hu-HU'], '12 345,6', 'March 2 at 18:30'],
  [['ar-EG'], '12,345.6', '2 March at 6:30 pm'],
  [['de-DE'], '12.345,6', '2 March at 18:30'],
])('English on a phone set to %j writes %s and %s', ([tags, number, date]) => {
  const { words, region } = localesFor('en', tags);
  const parts = {
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
    timeZone: 'UTC',
  };
  const written = [
    (12345.6).toLocaleString(region),
    new Date('2026-03-02T18:30Z').toLocaleString(words, parts),
  ];
  expect(written.map((text) => text.replace(/\s/g, ' '))).toEqual([number, date]);
});

test('every language that is offered is translated, and the other way round', () => {
  const { sourceLocale, targetLocales } = JSON.parse(readFileSync('lit-localize.json', 'utf8'));
  expect(LANGUAGES).toEqual([sourceLocale, ...targetLocales]);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES, languageFor, localeFor } from '../../../src/locales/languages';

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
  expect(localeFor(language, tags)).toBe(tag);
});

test('every language that is offered is translated, and the other way round', () => {
  const { sourceLocale, targetLocales } = JSON.parse(readFileSync('lit-localize.json', 'utf8'));
  expect(LANGUAGES).toEqual([sourceLocale, ...targetLocales]);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES, languageFor } from '../../../src/locales/languages';

test.for([
  [['en-GB', 'zh-CN'], 'en'],
  [['fr', 'zh'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['yue'], 'zh-Hant'],
  [['de'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', ([tags, language]) => {
  expect(languageFor(tags)).toBe(language);
});

test('every language that is offered is translated, and the other way round', () => {
  const { sourceLocale, targetLocales } = JSON.parse(readFileSync('lit-localize.json', 'utf8'));
  expect(LANGUAGES).toEqual([sourceLocale, ...targetLocales]);
});

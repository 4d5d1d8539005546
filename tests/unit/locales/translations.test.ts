import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { translationsOf, translatorTo } from '../../support/translations';

const config = JSON.parse(readFileSync('lit-localize.json', 'utf8'));
const placeholders = (message) => message.match(/\$\d/g)?.sort();

test('the translation files hold exactly the strings of the source', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const elsewhere = {
    ...config,
    inputFiles: config.inputFiles.map((pattern) => resolve(pattern)),
    interchange: { ...config.interchange, xliffDir: folder },
  };
  writeFileSync(join(folder, 'config.json'), JSON.stringify(elsewhere));
  const tool = resolve('node_modules/@lit/localize-tools/bin/lit-localize.js');
  execFileSync(process.execPath, [tool, 'extract', '--config', join(folder, 'config.json')]);

  const idsIn = (where, language) =>
    readFileSync(join(where, `${language}.xlf`), 'utf8')
      .match(/<trans-unit id="\w+"/g)
      .sort();
  for (const language of config.targetLocales) {
    expect(idsIn(config.interchange.xliffDir, language)).toEqual(idsIn(folder, language));
  }
});

const CHOICES = { cardinal: /{(.*?)}/g, ordinal: /\[(.*?)]/g };
const SCRIPTS = {
  'zh-Hans': /\p{sc=Han}/u,
  'zh-Hant': /\p{sc=Han}/u,
  ja: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  ko: /\p{sc=Hangul}/u,
  th: /\p{sc=Thai}/u,
  ru: /\p{sc=Cyrillic}/u,
};

describe.for(config.targetLocales)('%s', (language) => {
  const translations = translationsOf(language);

  test('translates every string, with its placeholders', () => {
    expect(translations.length).toBeGreaterThan(0);
    for (const [source, target] of translations) {
      expect(target, source).toBeTruthy();
      expect(placeholders(target), source).toEqual(placeholders(source));
    }
  });

  test('leaves no sentence in English', () => {
    const sentences = translations.filter(([source]) => /([a-z]{2,}\W+){2}[a-z]{2}/i.test(source));
    const script = SCRIPTS[language] ?? /./;
    expect(
      sentences.filter(([source, target]) => target === source || !script.test(target)),
    ).toEqual([]);
  });

  test.for(Object.keys(CHOICES))(
    'has %s forms only where the code picks one, and none too many',
    (type) => {
      const { pluralCategories } = new Intl.PluralRules(language, { type }).resolvedOptions();
      for (const [source, target] of translations) {
        for (const [, forms] of target.matchAll(CHOICES[type])) {
          expect(source.match(CHOICES[type]), target).not.toBeNull();
          expect(forms.split('|').length, target).toBeLessThanOrEqual(pluralCategories.length);
          expect(placeholders(forms), target).toBeUndefined();
        }
      }
    },
  );

  test('names the modes and tools as its glossary does', () => {
    const glossary = readFileSync(`src/locales/glossaries/${language}.md`, 'utf8');
    const modes = ['Journey', 'Classic', 'Arcade', 'Race', 'Daily', 'Puzzle', 'Free play', 'Duel'];
    const tools = ['Hint', 'Undo', 'Redo', 'Shuffle', 'Rewind'];
    for (const term of [...modes, ...tools]) {
      const row = glossary
        .split('\n')
        .find((line) => new RegExp(`^\\|[^|]*\\b${term}\\b`).test(line));
      expect(row, term).toContain(translatorTo(language)(term));
    }
  });
});

test('Chinese has the words that its players use', () => {
  const words = ['Journey', 'Puzzle', 'Undo', 'Paste a challenge'].map(translatorTo('zh-Hans'));
  expect(words).toEqual(['闯关', '残局', '撤销', '输入挑战码']);
  expect(translationsOf('zh-Hans').join()).not.toMatch(/旅程|谜题|撤回|粘贴挑战/);
});

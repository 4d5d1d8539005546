import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { translationsOf } from '../../support/translations';

const config = JSON.parse(readFileSync('lit-localize.json', 'utf8'));
const placeholders = (markup) => markup.match(/<x id="\d+"/g)?.sort();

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

test.for(config.targetLocales)('%s translates every string, with its placeholders', (language) => {
  const translations = [...translationsOf(language)];
  expect(translations.length).toBeGreaterThan(0);
  for (const [source, target] of translations) {
    expect(target, source).toBeTruthy();
    expect(placeholders(target), source).toEqual(placeholders(source));
  }
});

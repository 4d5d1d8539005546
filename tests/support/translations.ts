import { readFileSync } from 'node:fs';

const UNIT = /<source>(?<source>[^]*?)<\/source>(?:\s*<target>(?<target>[^]*?)<\/target>)?/g;

/** Each English string with its translation, as XLIFF markup. */
export function translationsOf(language) {
  const file = new URL(`../../src/locales/${language}.xlf`, import.meta.url);
  const units = [...readFileSync(file, 'utf8').matchAll(UNIT)];
  return new Map(units.map(({ groups }) => [groups.source, groups.target]));
}

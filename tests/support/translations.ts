import { readFileSync } from 'node:fs';

const UNIT =
  /id="(?<id>[^"]+)">\s*<source>(?<source>[^]*?)<\/source>(?:\s*<target>(?<target>[^]*?)<\/target>)?/g;

const plain = (markup) =>
  markup?.replace(/<x id="(\d+)"[^>]*\/>/g, '$$$1').replaceAll('&amp;', '&');

const hasOwnId = ({ groups }) => !/^[sh][\da-f]{16}$/.test(groups.id);

/**
 * Each English message with its translation, `$0` standing for a placeholder.
 * Where words have two senses, the usual one comes last.
 */
export function translationsOf(language) {
  const file = new URL(`../../src/locales/${language}.xlf`, import.meta.url);
  const units = [...readFileSync(file, 'utf8').matchAll(UNIT)].sort(
    (a, b) => hasOwnId(b) - hasOwnId(a),
  );
  return units.map(({ groups }) => [plain(groups.source), plain(groups.target)]);
}

/** Answers a message without placeholders in a language. */
export function translatorTo(language) {
  const translations = new Map(language === 'en' ? [] : translationsOf(language));
  return (message) => translations.get(message) ?? message;
}

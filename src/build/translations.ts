import { fileURLToPath } from 'node:url';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { makeFormatter } from '@lit/localize-tools/lib/formatters/index.js';
import { LANGUAGES, type Language } from '../locales/languages.ts';

const CONFIG_FILE = fileURLToPath(new URL('../../lit-localize.json', import.meta.url));

/** For a reader that has none of this code, and looks up the browser's tag and then its start. */
export const BROWSER_TAGS = LANGUAGES.map((language) => language.slice(0, 2)).concat(
  'zh-TW',
  'zh-HK',
  'zh-MO',
);

/** Each translated language's messages by their ids, read from its XLIFF file. */
export function readTranslations(): Map<Language, Map<string, string>> {
  const bundles = makeFormatter(readConfigFileAndWriteSchema(CONFIG_FILE)).readTranslations();
  return new Map(
    bundles.map(({ locale, messages }) => [
      locale as Language,
      new Map(
        messages.map(({ name, contents }) => [
          name,
          contents.map((part) => (typeof part === 'string' ? part : `$${part.index}`)).join(''),
        ]),
      ),
    ]),
  );
}

/** Translates a message at build time. It is given in the parts that its placeholders stand between. */
export function readTranslator(): (language: Language, ...parts: string[]) => string {
  const translations = readTranslations();
  return (language, ...parts) =>
    translations.get(language)?.get(generateMsgId(parts, false)) ??
    parts.reduce((text, part, index) => `${text}$${index - 1}${part}`);
}

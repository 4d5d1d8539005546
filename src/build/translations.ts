import { fileURLToPath } from 'node:url';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { makeFormatter } from '@lit/localize-tools/lib/formatters/index.js';
import type { Language } from '../locales/languages.ts';

const CONFIG_FILE = fileURLToPath(new URL('../../lit-localize.json', import.meta.url));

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

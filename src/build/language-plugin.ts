import type { Plugin } from 'vite';
import { CATALOG_PREFIX, type Catalog } from '../locales/catalog.ts';
import type { Language } from '../locales/languages.ts';
import { pictureNames } from './art/names.ts';
import { generatedModules, publishAsJson } from './generated-modules.ts';
import { startFailureFiles } from './start-failure-files.ts';
import { readTranslations } from './translations.ts';

/** The ids are hashes, which do not pack. Listed once, they cost 9 kB and not 9 kB a language. */
function buildCatalogs(): { ids: string[]; catalogs: [Language, Catalog][] } {
  const translations = [...readTranslations()];
  const ids = [...new Set(translations.flatMap(([, messages]) => [...messages.keys()]))];
  const catalogs = translations.map(([language, messages]): [Language, Catalog] => [
    language,
    { messages: ids.map((id) => messages.get(id) ?? ''), pictureNames: pictureNames(language) },
  ]);
  return { ids, catalogs };
}

/** Provides a catalog for each language, and the words of a page that cannot start. */
export function languagePlugin(): Plugin {
  let built: ReturnType<typeof buildCatalogs> | undefined;
  return generatedModules({
    name: 'lianliankan:languages',
    specifiers: /^virtual:(catalogs|message-ids)$/,
    exportOf(specifier, publish) {
      const { ids, catalogs } = (built ??= buildCatalogs());
      return specifier === 'virtual:catalogs'
        ? publishAsJson(catalogs, publish, CATALOG_PREFIX)
        : publish('message-ids.json', JSON.stringify(ids));
    },
    fixedFiles: startFailureFiles,
  });
}

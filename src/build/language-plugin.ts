import { fileURLToPath } from 'node:url';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { makeFormatter } from '@lit/localize-tools/lib/formatters/index.js';
import type { Plugin } from 'vite';
import type { Catalog } from '../locales/catalog.ts';
import { LANGUAGES, type Language, languageFor } from '../locales/languages.ts';
import START_FAILURES from '../locales/start-failures.json' with { type: 'json' };
import { pictureNames } from './art/names.ts';
import { generatedModules, publishAsJson } from './generated-modules.ts';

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

const paragraphIn = (language: Language, text: string): string => `<p lang="${language}">${text}</p>`;

/** By browsers' tags, since the page that reads it has none of the app's code. It has the English. */
function cannotStartFile(): string {
  const tags = [...LANGUAGES.map((language) => language.slice(0, 2)), 'zh-TW', 'zh-HK', 'zh-MO'];
  const texts = tags.flatMap((tag) => {
    const language = languageFor([tag]);
    return language === 'en' ? [] : [[tag, paragraphIn(language, START_FAILURES[language].cannotStart)]];
  });
  return JSON.stringify(Object.fromEntries(texts));
}

/** Provides a catalog for each language, and the words of a page that cannot start. */
export function languagePlugin(): Plugin {
  let built: ReturnType<typeof buildCatalogs> | undefined;
  return {
    ...generatedModules({
      name: 'lianliankan:languages',
      specifiers: /^virtual:(catalogs|message-ids)$/,
      exportOf(specifier, publish) {
        const { ids, catalogs } = (built ??= buildCatalogs());
        return specifier === 'virtual:catalogs'
          ? publishAsJson(catalogs, publish)
          : JSON.stringify(ids);
      },
      fixedFiles: () => ({ 'cannot-start.json': cannotStartFile() }),
    }),

    transformIndexHtml: (html) =>
      html.replace(
        /(?<=<noscript>).*(?=<\/noscript>)/,
        LANGUAGES.map((language) => paragraphIn(language, START_FAILURES[language].needsScript)).join(''),
      ),
  };
}

import { type LocaleModule, type TemplateLike, configureLocalization } from '@lit/localize';
import { LANGUAGES, type Language } from '../../../locales/languages';

let templates: LocaleModule['templates'] = {};

const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: LANGUAGES,
  loadLocale: () => Promise.resolve({ templates }),
});

/** Has `msg` answer with a catalog's messages, which stand in the order of their ids. */
export function translateInto(
  language: Language,
  ids: readonly string[],
  messages: readonly string[],
): Promise<void> {
  templates = Object.fromEntries(ids.map((id, at) => [id, templateOf(messages[at] ?? '')]));
  return setLocale(language);
}

function templateOf(message: string): TemplateLike {
  const values = Array.from(message.matchAll(/\$(\d)/g), ([, index]) => Number(index));
  if (values.length === 0) return message;
  const strings = message.split(/\$\d/);
  return { strTag: true, strings: Object.assign(strings, { raw: strings }), values };
}

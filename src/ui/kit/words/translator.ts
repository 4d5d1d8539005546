import { type LocaleModule, type TemplateLike, configureLocalization } from '@lit/localize';
import messageIds from 'virtual:message-ids';
import { LANGUAGES, type Language } from '../../../locales/languages';
import scriptsCss from './scripts.css?inline';

const sheet = new CSSStyleSheet();
sheet.replaceSync(scriptsCss);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

let templates: LocaleModule['templates'] = {};

const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: LANGUAGES,
  loadLocale: () => Promise.resolve({ templates }),
});

/** Has `msg` answer with a catalog's messages. A visit in English never needs this module. */
export function translateInto(language: Language, messages: readonly string[]): Promise<void> {
  templates = Object.fromEntries(messageIds.map((id, at) => [id, templateOf(messages[at] ?? '')]));
  return setLocale(language);
}

function templateOf(message: string): TemplateLike {
  const values = Array.from(message.matchAll(/\$(\d)/g), ([, index]) => Number(index));
  if (values.length === 0) return message;
  const strings = message.split(/\$\d/);
  return { strTag: true, strings: Object.assign(strings, { raw: strings }), values };
}

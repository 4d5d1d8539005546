import { type LocaleModule, configureLocalization } from '@lit/localize';
import { Signal } from '../../core/signal';
import { LANGUAGES, type Language, languageFor } from '../../locales/languages';

const translations = import.meta.glob<LocaleModule>('../../locales/generated/*.ts');

const localization = configureLocalization({
  sourceLocale: 'en',
  targetLocales: LANGUAGES.filter((each) => each !== 'en'),
  loadLocale: async (name) => {
    const module = await translations[`../../locales/generated/${name}.ts`]?.();
    if (!module) throw new Error(`No translation for ${name}`);
    return module;
  },
});

export const language = (): Language => localization.getLocale() as Language;

/** A language was asked for. The detail is the error, if it could not be fetched. */
export const languageLoaded = new Signal<unknown>();

/** Resolves once the language is in use. If it cannot be fetched, the present one stays. */
export async function useLanguage(setting: Language | 'auto'): Promise<void> {
  const chosen = setting === 'auto' ? languageFor(navigator.languages) : setting;
  const error = await localization.setLocale(chosen).catch((cause: unknown) => cause);
  document.documentElement.lang = language();
  languageLoaded.emit(error);
}

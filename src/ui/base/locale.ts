import { type LocaleModule, configureLocalization } from '@lit/localize';
import { LANGUAGES, type Language } from '../../store/settings';
import { languageFor } from './language-tags';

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

/** Resolves once the language is in use. If it cannot be fetched, the present one stays. */
export async function useLanguage(setting: Language | 'auto'): Promise<void> {
  const chosen = setting === 'auto' ? languageFor(navigator.languages) : setting;
  await localization.setLocale(chosen).catch(() => undefined);
  document.documentElement.lang = language();
}

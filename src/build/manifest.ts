import type { ManifestOptions } from 'vite-plugin-pwa';
import { languageFor } from '../locales/languages.ts';
import { BROWSER_TAGS, readTranslator } from './translations.ts';

/** Adds the `_localized` members, from which a browser that knows them takes the player's words. */
export function localised(manifest: ManifestOptions): ManifestOptions {
  const translate = readTranslator();
  const inEveryLanguage = (message: string): Record<string, string> =>
    Object.fromEntries(BROWSER_TAGS.map((tag) => [tag, translate(languageFor([tag]), message)]));
  const names = {
    name_localized: inEveryLanguage(manifest.name),
    short_name_localized: inEveryLanguage(manifest.short_name),
    description_localized: inEveryLanguage(manifest.description),
  };
  const shortcuts = manifest.shortcuts.map((shortcut) => ({
    ...shortcut,
    name_localized: inEveryLanguage(shortcut.name),
  }));
  return { ...manifest, ...names, shortcuts };
}

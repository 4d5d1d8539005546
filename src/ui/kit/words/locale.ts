import catalogUrls from 'virtual:catalogs';
import idsUrl from 'virtual:message-ids';
import { Signal } from '../../../core/signal';
import type { Catalog } from '../../../locales/catalog';
import { type Language, type Locales, languageFor, localesFor } from '../../../locales/languages';
import { fetchJson } from '../fetch-json';
import { translateInto } from './translator';

let wanted: Language | undefined;
let spoken: Language = 'en';
const locales: Partial<Record<Language, Locales>> = {};
let catalog: Catalog | undefined;

export const language = (): Language => spoken;

/** The address of the catalog in use. English has none. */
export const languageFile = (): string | undefined =>
  spoken === 'en' ? undefined : catalogUrls[spoken];

/** The tag to give to `Intl` for words and dates. */
export const locale = (): string => locales[spoken]?.words ?? spoken;
/** The one for numbers and weeks. */
export const regionLocale = (): string => locales[spoken]?.region ?? spoken;

/** Nothing in English, whose names come with the pictures. */
export const translatedPictureNames = (set: string): readonly string[] | undefined =>
  catalog?.pictureNames[set];

/** A language was asked for. The detail is the error, if it could not be fetched. */
export const languageLoaded = new Signal<unknown>();

/** Resolves once the language is in use. If it cannot be fetched, the present one stays. */
export async function useLanguage(setting: Language | 'auto'): Promise<void> {
  wanted = setting === 'auto' ? languageFor(navigator.languages) : setting;
  locales[wanted] = localesFor(wanted, navigator.languages);
  const error =
    wanted === spoken ? undefined : await changeTo(wanted).catch((cause: unknown) => cause);
  languageLoaded.emit(error);
}

async function changeTo(next: Language): Promise<void> {
  const [ids, fetched] =
    next === 'en'
      ? []
      : await Promise.all([fetchJson<string[]>(idsUrl), fetchJson<Catalog>(catalogUrls[next])]);
  if (next !== wanted) return;
  [spoken, catalog] = [next, fetched];
  document.documentElement.lang = next;
  await translateInto(next, ids ?? [], fetched?.messages ?? []);
}

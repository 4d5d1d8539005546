/** The languages of the app, by the tags in `lit-localize.json`. */
export const LANGUAGES = [
  'en',
  'zh-Hans',
  'zh-Hant',
  'vi',
  'id',
  'ja',
  'ko',
  'th',
  'es',
  'pt-BR',
  'fr',
  'de',
  'ru',
] as const;

export type Language = (typeof LANGUAGES)[number];

const TRADITIONAL_CHINESE = /^(?!.*hans)(yue|zh\b.*-(hant|tw|hk|mo))\b/i;

/** The language that a browser's tag gets, whatever its region. */
function languageOf(tag: string): Language | undefined {
  if (TRADITIONAL_CHINESE.test(tag)) return 'zh-Hant';
  // Older Android phones call Indonesian `in`.
  const [code] = tag.toLowerCase().replace(/^yue/, 'zh').replace(/^in\b/, 'id').split('-');
  return LANGUAGES.find((language) => language.slice(0, 2) === code);
}

/** The first of a browser's preferred languages that the app speaks. */
export function languageFor(tags: readonly string[]): Language {
  return tags.map(languageOf).find(Boolean) ?? 'en';
}

/** The tag for `Intl`: the browser's own for this language, since Mexico counts unlike Spain. */
export function localeFor(language: Language, tags: readonly string[]): string {
  // `Intl` throws on a tag such as `en-US@posix`.
  const isPlain = (tag: string): boolean => /^[a-z]{2}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag);
  return tags.find((tag) => isPlain(tag) && languageOf(tag) === language) ?? language;
}

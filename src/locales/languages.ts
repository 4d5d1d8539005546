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

/** The tags to give to `Intl`. */
export interface Locales {
  /** For all that has words in it, dates too. */
  readonly words: string;
  /** For the signs in a number, and the day that begins a week. */
  readonly region: string;
}

/** `Intl` throws on a tag such as `en-US@posix`. */
const isPlain = (tag: string): boolean => /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag);

/**
 * The browser's own tag for the language, since Mexico counts unlike Spain. Where the language only
 * stands in for the phone's, the conventions of the phone's region hold.
 */
export function localesFor(language: Language, tags: readonly string[]): Locales {
  const plain = tags.filter(isPlain);
  const [first] = plain;
  const own = plain.find((tag) => languageOf(tag) === language);
  const standsIn = first && (!languageOf(first) || (language === 'en' && !own));
  if (!standsIn) return { words: own ?? language, region: own ?? language };
  const format = new Intl.DateTimeFormat(first, { month: 'long', day: 'numeric', hour: 'numeric' });
  const order = format.formatToParts(0).map(({ type }) => type);
  // Browsers have English dates for only a few regions.
  const english = order.indexOf('day') < order.indexOf('month') ? 'en-GB' : 'en-US';
  const { hourCycle = 'h23' } = format.resolvedOptions();
  return {
    words: `${language === 'en' ? english : (own ?? language)}-u-hc-${hourCycle}`,
    region: `${first}-u-nu-latn`,
  };
}

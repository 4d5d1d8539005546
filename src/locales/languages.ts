interface LanguageFacts {
  /** In its own words, so that anyone can find theirs. */
  readonly name: string;
  /** The browsers' language tags that get it. Where two languages match, the later one wins. */
  readonly tags: RegExp;
  /** The Emojibase locale that has its names for the pictures. */
  readonly pictureNames: string;
}

/** The languages of the app, by the tags in `lit-localize.json`. */
export const LANGUAGE_FACTS = {
  en: { name: 'English', tags: /^en\b/i, pictureNames: 'en' },
  'zh-Hans': { name: '简体中文', tags: /^(zh|yue)\b/i, pictureNames: 'zh' },
  'zh-Hant': {
    name: '繁體中文',
    tags: /^(?!.*hans)(yue|zh\b.*-(hant|tw|hk|mo))\b/i,
    pictureNames: 'zh-hant',
  },
} satisfies Record<string, LanguageFacts>;

export type Language = keyof typeof LANGUAGE_FACTS;

export const LANGUAGES = Object.keys(LANGUAGE_FACTS) as Language[];

/** The first of a browser's preferred languages that the app speaks. */
export function languageFor(tags: readonly string[]): Language {
  const [first = 'en'] = tags.flatMap(
    (tag) => LANGUAGES.findLast((language) => LANGUAGE_FACTS[language].tags.test(tag)) ?? [],
  );
  return first;
}

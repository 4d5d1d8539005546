import type { Language } from '../../store/settings';

/** The first of a browser's preferred languages that the app speaks. */
export function languageFor(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh|yue)\b/i.test(each)) ?? 'en';
  if (/^en/i.test(tag)) return 'en';
  const isTraditional = !/hans/i.test(tag) && /^yue|hant|-(tw|hk|mo)\b/i.test(tag);
  return isTraditional ? 'zh-Hant' : 'zh-Hans';
}

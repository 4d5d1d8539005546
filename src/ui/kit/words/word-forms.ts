import { locale } from './locale';

const CATEGORIES: readonly Intl.LDMLPluralRule[] = ['one', 'two', 'few', 'many', 'other'];

type Fit = (number: number, message: string, tag?: string) => string;

/**
 * Keeps one form of each choice in a message. Forms are listed in the order of `CATEGORIES`, less
 * those that the language lacks, and the last also stands for any that are left out.
 */
function fitting(choices: RegExp, type: Intl.PluralRuleType): Fit {
  const kept: Record<string, (number: number) => number> = {};
  return (number, message, tag = locale()) =>
    message.replace(choices, (_, forms: string) => {
      const indexOf = (kept[tag] ??= formIndexer(new Intl.PluralRules(tag, { type })));
      return forms.split('|', indexOf(number) + 1).pop() ?? '';
    });
}

/** Listing the categories is slow, and a race words six places on every tap. */
function formIndexer(rules: Intl.PluralRules): (number: number) => number {
  const { pluralCategories } = rules.resolvedOptions();
  const used = CATEGORIES.filter((category) => pluralCategories.includes(category));
  return (number) => used.indexOf(rules.select(number));
}

/** Fits a message such as `3 {pair|pairs} left` to its count. */
export const plural = fitting(/{(.*?)}/g, 'cardinal');

/** Fits a message such as `2[st|nd|rd|th] place` to its place. */
export const ordinal = fitting(/\[(.*?)]/g, 'ordinal');

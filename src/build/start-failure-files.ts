import { LANGUAGES, type Language, languageFor } from '../locales/languages.ts';
import WORDS from '../locales/start-failures.json' with { type: 'json' };

/** The page has none of the app's code, so it looks up the browser's tag, and then its start. */
const TAGS = [...LANGUAGES.map((language) => language.slice(0, 2)), 'zh-TW', 'zh-HK', 'zh-MO'];

function paragraph(language: Language, failure: 'needsScript' | 'cannotStart'): string {
  return language === 'en' ? '' : `<p lang="${language}">${WORDS[language][failure]}</p>`;
}

/** The translations of what `index.html` says in English when the app cannot start. */
export function startFailureFiles(): Record<string, string> {
  const byTag = TAGS.map((tag) => [tag, paragraph(languageFor([tag]), 'cannotStart')]);
  const inAll = LANGUAGES.map((language) => paragraph(language, 'needsScript'));
  return {
    'cannot-start.json': JSON.stringify(Object.fromEntries(byTag)),
    'needs-script.html': `<!doctype html><meta charset="utf-8"><body bgcolor="white">${inAll.join('')}`,
  };
}

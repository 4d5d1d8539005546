import { LANGUAGES, type Language, languageFor } from '../locales/languages.ts';
import WORDS from '../locales/start-failures.json' with { type: 'json' };
import { BROWSER_TAGS } from './translations.ts';

function paragraph(language: Language, failure: 'needsScript' | 'cannotStart'): string {
  return language === 'en' ? '' : `<p lang="${language}">${WORDS[language][failure]}</p>`;
}

/** The translations of what `index.html` says in English when the app cannot start. */
export function startFailureFiles(): Record<string, string> {
  const byTag = BROWSER_TAGS.map((tag) => [tag, paragraph(languageFor([tag]), 'cannotStart')]);
  const inAll = LANGUAGES.map((language) => paragraph(language, 'needsScript'));
  return {
    'cannot-start.json': JSON.stringify(Object.fromEntries(byTag)),
    'needs-script.html': `<!doctype html><meta charset="utf-8"><body bgcolor="white">${inAll.join('')}`,
  };
}

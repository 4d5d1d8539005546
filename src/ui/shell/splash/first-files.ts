import type { Language } from '../../../locales/languages';

/** The built files that each mode and each language needs. The build writes them into the page. */
export interface FirstFiles {
  readonly modes: Record<string, readonly string[]>;
  readonly languages: Partial<Record<Language, readonly string[]>>;
  readonly painter: string;
}

/**
 * Asks at once for all that an address needs. Left to the app, each file would be asked for by
 * the one before it, at a round trip each.
 */
export function askForFirstFiles(address: string, language: Language): void {
  const list = document.querySelector('#first-files')?.textContent ?? '';
  const { modes, languages, painter } = JSON.parse(list) as FirstFiles;
  const words = address.toLowerCase().split(/[^a-z]+/, 3);
  const scripts = Object.entries(modes).find(([mode]) => words.includes(mode))?.[1] ?? [];
  for (const href of scripts) addLink({ rel: 'modulepreload', href });
  for (const href of languages[language] ?? []) {
    addLink({ rel: 'preload', as: 'fetch', crossOrigin: '', href });
  }
  // A link cannot preload a worker's script, so it goes by way of the HTTP cache.
  if (scripts.length > 0) void Promise.allSettled([fetch(painter).then((file) => file.blob())]);
}

function addLink(properties: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement('link'), properties));
}

import type { Journals } from '../store/platform';
import { logError } from './log';

const PREFIX = 'lianliankan:journal:';
/** Where versions 1 and 2 left unsaved progress. */
const EARLIER_KEYS: ReadonlyMap<string, 'localStorage' | 'sessionStorage'> = new Map([
  ['lianliankan:parting', 'localStorage'],
  ['lianliankan:carried', 'sessionStorage'],
] as const);

const keyOf = (name: string): string => (EARLIER_KEYS.has(name) ? name : PREFIX + name);
const areaOf = (name: string): Storage => window[EARLIER_KEYS.get(name) ?? 'localStorage'];

/** Web Storage may be blocked or full. */
function tried<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    logError(error);
    return undefined;
  }
}

export const webJournals: Journals = {
  readAll() {
    const keys = tried(() => Object.keys(localStorage)) ?? [];
    const names = keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...EARLIER_KEYS.keys(), ...names].flatMap((name) => {
      const text = tried(() => areaOf(name).getItem(keyOf(name)));
      return text ? [[name, tried((): unknown => JSON.parse(text))] as const] : [];
    });
  },

  write(name, data) {
    const text = JSON.stringify(data);
    tried(() => areaOf(name).setItem(keyOf(name), text));
    // A browser whose storage is dying may drop a write in silence.
    return tried(() => areaOf(name).getItem(keyOf(name))) === text;
  },

  remove(name) {
    tried(() => areaOf(name).removeItem(keyOf(name)));
  },
};

import type { ModeEntry } from '../ui/pages/mode-entry';

/** The folders of the modes, in the order of the menu, Help and Records. */
const MODE_IDS = [
  'journey',
  'classic',
  'arcade',
  'mahjong',
  'room',
  'race',
  'daily',
  'charms',
  'puzzle',
  'relax',
  'free',
  'duel',
  'memory',
  'snake',
  'photos',
  'made',
  'review',
  'practice',
  'challenge',
  'board',
];

const entries = import.meta.glob<ModeEntry>('./*/entry.ts', { eager: true, import: 'entry' });

export const MODES = MODE_IDS.map((id) => {
  const entry = entries[`./${id}/entry.ts`];
  if (!entry) throw new Error(`The mode "${id}" has no entry.ts`);
  return entry;
});

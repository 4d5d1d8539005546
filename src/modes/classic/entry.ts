import type { ModeEntry } from '../../ui/mode-entry';

export const entry: ModeEntry = {
  id: 'classic',
  presentation: async () => (await import('./presentation')).classicPresentation,
};

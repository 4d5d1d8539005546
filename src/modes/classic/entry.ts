import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'classic',
  presentation: async () => (await import('./presentation')).classicPresentation,
};

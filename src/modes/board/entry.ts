import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'board',
  cleanVariant: async (arrived) => (await import('./presentation')).cleanBoardVariant(arrived),
  presentation: async () => (await import('./presentation')).addressPresentation,
};

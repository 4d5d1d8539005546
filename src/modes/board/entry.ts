import { msg } from '@lit/localize';
import emblem from 'emoji:link';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'board',
  emblem,
  name: () => msg('Custom board'),
  shelf: 'take-your-time',
  cleanVariant: async (arrived) => (await import('./presentation')).cleanBoardVariant(arrived),
  presentation: async () => (await import('./presentation')).addressPresentation,
};

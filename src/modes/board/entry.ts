import { msg } from '@lit/localize';
import emblem from 'emoji:link';
import type { ModeEntry } from '../../ui/mode-entry';

export const entry: ModeEntry = {
  id: 'board',
  emblem,
  name: () => msg('Custom board'),
  presentation: async () => (await import('./presentation')).addressPresentation,
};

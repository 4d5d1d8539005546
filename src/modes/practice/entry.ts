import { msg } from '@lit/localize';
import emblem from 'drawing:bullseye';
import type { TemplateResult } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'practice',
  emblem,
  name: () => msg('Practice', { id: 'drill' }),
  shelf: 'be-quick',
  routes: [
    {
      pattern: /^setup\/practice(?:\/(\w+))?$/,
      load: async (app) => (await import('./presentation')).loadSetup(app),
      render: (id, render: (id: string) => TemplateResult) => render(id),
    },
  ],
  presentation: async (app) => (await import('./presentation')).practicePresentation(app),
};

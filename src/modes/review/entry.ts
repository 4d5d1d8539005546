import { msg } from '@lit/localize';
import emblem from 'drawing:bar-chart';
import type { TemplateResult } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'review',
  emblem,
  name: () => msg('Review'),
  shelf: 'be-quick',
  routes: [
    {
      pattern: /^review(?:\/(\w+))?$/,
      load: async (app) => (await import('./presentation')).loadReview(app),
      render: (id, render: (id: string) => TemplateResult) => render(id),
    },
  ],
};

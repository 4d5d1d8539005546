import { msg } from '@lit/localize';
import emblem from 'emoji:red-apple';
import type { ModeEntry } from '../../ui/mode-entry';
import { bestScoreBlurb } from '../../ui/menu/best-score';

export const entry: ModeEntry = {
  id: 'classic',
  emblem,
  name: () => msg('Classic'),
  card: {
    group: 'large',
    hue: 2,
    blurb: ({ records, settings }) =>
      bestScoreBlurb(records, `classic/${settings.timer}`) ?? msg('Seven levels'),
  },
  invitation: () => msg('Classic · seven levels'),
  presentation: async () => (await import('./presentation')).classicPresentation,
  help: () => import('./help'),
  records: () => import('./records'),
};

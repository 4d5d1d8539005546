import { msg } from '@lit/localize';
import emblem from 'emoji:red-apple';
import type { ModeEntry } from '../../ui/mode-entry';
import { bestScoreBlurb } from '../../ui/menu/best-score';
import { classicPresentation } from './presentation';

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
  // It is the way in, so it alone is part of the first download.
  presentation: () => Promise.resolve(classicPresentation),
  help: () => import('./help'),
  records: () => import('./records'),
};

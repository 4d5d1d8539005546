import { msg } from '@lit/localize';
import emblem from 'emoji:red-apple';
import type { ModeEntry } from '../../ui/mode-entry';
import { bestScoreBlurb } from '../../ui/shell/best-score';
import { classicPresentation } from './presentation';

export const entry: ModeEntry = {
  id: 'classic',
  emblem,
  name: () => msg('Classic'),
  card: {
    group: 'link',
    blurb: ({ records, settings }) =>
      bestScoreBlurb(records, `classic/${settings.timer}`) ?? msg('Seven levels'),
  },
  invitation: () => msg('Classic · seven levels'),
  // It is the way in, so it alone is part of the first download.
  presentation: () => Promise.resolve(classicPresentation),
  help: () => import('./help'),
  records: () => import('./records'),
};

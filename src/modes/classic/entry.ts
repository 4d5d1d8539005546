import { msg } from '@lit/localize';
import emblem from 'emoji:red-apple';
import { bestScoreBlurb } from '../../ui/pages/menu/best-score';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';

export const entry: ModeEntry = {
  id: 'classic',
  emblem,
  name: () => msg('Classic'),
  shelf: 'be-quick',
  card: {
    blurb: ({ records, settings }) =>
      bestScoreBlurb(records, `classic/${settings.timer}`) ?? msg('Seven levels'),
  },
  invitation: () => ({ words: msg('Classic · seven levels') }),
  badges,
  presentation: async () => (await import('./presentation')).classicPresentation,
};

import { msg } from '@lit/localize';
import emblem from 'emoji:busts-in-silhouette';
import type { App, ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';

export const entry: ModeEntry = {
  id: 'room',
  emblem,
  name: () => msg('Room'),
  shelf: 'together',
  card: { blurb: () => msg('Live with friends') },
  badges,
  routes: [
    {
      pattern: /^room(?:\/([^]*))?$/,
      load: () => import('./presentation'),
      render: (code, { screenFor }: typeof import('./presentation'), app: App) =>
        screenFor(code, app),
    },
  ],
  // The screen picks the code out of a link as it does out of a paste.
  cleanVariant: (code) => Promise.resolve(code),
};

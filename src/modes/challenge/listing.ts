import { msg } from '@lit/localize';
import emblem from 'emoji:ghost';
import pasteIcon from 'icon:clipboard-paste';
import type { ModeListing } from '../../ui/pages/mode-listing';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Challenge'),
  menuLink: { address: '#/paste', icon: pasteIcon, label: () => msg('Paste a challenge') },
  badges: () => import('./badges'),
  help: () => import('./help'),
};

import { msg } from '@lit/localize';
import emblem from 'emoji:link';
import type { ModeListing } from '../../ui/pages/mode-listing';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Custom board'),
};

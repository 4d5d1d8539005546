import { msg } from '@lit/localize';
import type { Sight } from '../../../games/link/review/sights';

export const sightName = (sight: Sight): string =>
  ({
    straight: msg('Straight', { id: 'sight-straight' }),
    'one-turn': msg('Bent once'),
    'two-turns': msg('Bent twice'),
    outside: msg('Round the outside'),
    far: msg('Far apart'),
  })[sight];

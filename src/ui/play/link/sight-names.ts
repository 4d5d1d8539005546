import { msg } from '@lit/localize';
import type { Sight } from '../../../games/link/review/sights';

export const sightName = (sight: Sight): string =>
  ({
    straight: msg('No turn'),
    'one-turn': msg('One turn'),
    'two-turns': msg('Two turns'),
    outside: msg('Round the outside'),
    far: msg('Far apart'),
  })[sight];

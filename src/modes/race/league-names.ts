import { msg } from '@lit/localize';
import type { LeagueId } from './rules/leagues';

export const leagueName = (league: LeagueId): string =>
  ({
    wood: msg('Wood'),
    bronze: msg('Bronze'),
    silver: msg('Silver'),
    gold: msg('Gold'),
    jade: msg('Jade'),
    // The stone, where the plain word is a shape.
    diamond: msg('Diamond', { id: 'diamondLeague' }),
  })[league];

export const leagueTitle = (league: LeagueId): string =>
  ({
    wood: msg('Wood league'),
    bronze: msg('Bronze league'),
    silver: msg('Silver league'),
    gold: msg('Gold league'),
    jade: msg('Jade league'),
    diamond: msg('Diamond league'),
  })[league];

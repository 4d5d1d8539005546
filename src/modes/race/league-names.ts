import { msg, str } from '@lit/localize';
import type { LeagueId } from './rules/leagues';

/** The ids part these from the tiles and the shape that have the same names in English. */
export const leagueName = (league: LeagueId): string =>
  ({
    wood: msg('Wood', { id: 'woodLeague' }),
    bronze: msg('Bronze'),
    silver: msg('Silver'),
    gold: msg('Gold'),
    jade: msg('Jade', { id: 'jadeLeague' }),
    diamond: msg('Diamond', { id: 'diamondLeague' }),
    master: msg('Master'),
  })[league];

export const leagueTitle = (league: LeagueId): string => msg(str`${leagueName(league)} league`);

import { msg } from '@lit/localize';
import type { Choices } from './rules/choices';

export const gameName = (game: Choices['game']): string =>
  game === 'race' ? msg('Race') : msg('Team');

export const gameInWords = (game: Choices['game']): string =>
  game === 'race'
    ? msg('Everyone plays a copy of one board. The first to clear it wins.')
    : msg('Everyone clears one big board together. Each board is larger than the last.');

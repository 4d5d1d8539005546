import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg('Lay the phone between you. You each get the same board, and you play at the same time.'),
    msg('The first to clear it wins the round. Two rounds win the duel.'),
    msg('Options has four sizes, the props of Race, and a head start for a slower player.'),
  ],
};

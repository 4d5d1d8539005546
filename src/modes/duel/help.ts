import { msg } from '@lit/localize';
import { captioned, exampleBoard, examplePictures } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import { playerName } from './player-name';

export const help: ModeHelp = {
  background: 'lanterns',
  picture: (source) => [
    captioned(exampleBoard(examplePictures(source), 'A..A-BCDB', [0, 3]), playerName(0)),
    captioned(exampleBoard(examplePictures(source), 'AEEA-BCDB', [1, 2]), playerName(1), true),
  ],
  points: () => [
    msg('Lay the phone between you. You each get the same board, and you play at the same time.'),
    msg('The first to clear it wins the round. Two rounds win the duel.'),
    msg('Options has four sizes, the props of Race, and a head start for a slower player.'),
  ],
};

import { msg } from '@lit/localize';
import { lanes } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import { animalLook } from './seat-looks';

export const help: ModeHelp = {
  background: 'ripples',
  picture: () =>
    lanes([
      { ...animalLook('panda'), percent: 78 },
      { ...animalLook('fox'), name: msg('You'), percent: 70, isPlayer: true },
      { ...animalLook('unicorn'), percent: 52 },
      { ...animalLook('frog'), percent: 36 },
    ]),
  points: () => [
    msg(
      'Up to six play at once, each on their own phone. It is the only game that needs a network.',
    ),
    msg('One of you creates a room. The others scan its QR code, open its link or type its code.'),
    msg('In a race, tap a seat in the lobby first to give a slower player a head start.'),
    msg('On a team’s board you see the tiles that the others have chosen. Point shows them one.'),
    msg('If you lose the connection, play on. Your seat waits, and your pairs arrive later.'),
  ],
};

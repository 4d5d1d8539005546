import { msg } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import { exampleBoard, examplePictures, lanes } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';

export const help: ModeHelp = {
  background: 'mist',
  picture: (source) => [
    exampleBoard(examplePictures(source), 'E.BC-D..E-CBAD', [0, 7]),
    lanes([
      { name: msg('You'), percent: 90, isPlayer: true },
      { name: msg('Ghost', { id: 'friendsGhost' }), picture: ghostUrl, percent: 70 },
    ]),
  ],
  points: () => [
    msg(
      'After any cleared Link board, tap Challenge to send it as a link. Your friend races your ghost on the same board.',
    ),
    msg(
      'If a link opens outside the installed app, copy it and use Paste a challenge, under Room.',
    ),
  ],
};

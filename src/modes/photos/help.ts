import { msg } from '@lit/localize';
import babyUrl from 'drawing:baby';
import dogUrl from 'drawing:dog-face';
import granUrl from 'drawing:old-woman';
import { itemAt } from '../../core/lists';
import type { Pictures } from '../../ui/kit/look/pictures';
import { exampleBoard } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';

/** They stand for a player's photos. */
const FAMILY: Pictures = {
  name: () => msg('Your photos'),
  pictureOf: (face) => face,
  url: (face) => itemAt([babyUrl, dogUrl, granUrl], face),
  tint: (face) => itemAt(['#9fdcf5', '#f1dfa8', '#dcc3f5'], face),
  share: 0.75,
  isInked: false,
};

export const help: ModeHelp = {
  background: 'hearts',
  picture: () => exampleBoard(FAMILY, 'ABC-CAB'),
  points: () => [
    msg(
      'Turn your own photos into tiles, under Make on the menu. In Relax, the boards uncover them too.',
    ),
    msg(
      'Choose them as the pictures of your games, in Settings. Mahjong, challenges and rooms use a built-in set.',
    ),
    msg(
      'Only small copies are kept, without their location. They stay on this phone unless you send them.',
    ),
  ],
};

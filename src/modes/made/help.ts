import { msg } from '@lit/localize';
import { exampleBoard, examplePictures } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';

export const help: ModeHelp = {
  background: 'hearts',
  picture: (source) => exampleBoard(examplePictures(source), '.AB.CD.-EFADBCE-.CFEAB.-..DFA..'),
  points: () => [
    msg(
      'Draw a board under Make on the menu, and send it with a message that shows once it is cleared.',
    ),
    msg(
      'The dealer fills your shape, or you place the pictures by hand. Only a board that is proved winnable can be sent.',
    ),
  ],
};

import { msg } from '@lit/localize';
import lostIcon from 'icon:circle-alert';
import winnableIcon from 'icon:circle-check';
import { icon } from '../../ui/kit/icon';
import { captioned, exampleBoard, examplePictures } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';

/** Taking its left column leaves two pairs that cross. */
const BOARD = 'AAB-ABA';

export const help: ModeHelp = {
  background: 'rain',
  picture: (source) => [
    captioned(exampleBoard(examplePictures(source), BOARD, [0, 1]), [
      icon(winnableIcon),
      msg('Can be won'),
    ]),
    captioned(exampleBoard(examplePictures(source), BOARD, [0, 3]), [
      icon(lostIcon),
      msg('Cannot be won'),
    ]),
  ],
  points: () => [
    msg('Small boards where order matters. Each can be won, but rarely by luck.'),
    msg('There is no clock and no shuffle, and Undo is free. Choose the grade before you start.'),
    msg(
      'The ladder has 100 puzzles, the same for everyone. Each is harder to win by luck than the last.',
    ),
    msg('Each new puzzle that you solve adds a star, and stars open rewards in the Album.'),
  ],
};

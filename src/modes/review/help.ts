import { msg } from '@lit/localize';
import { bar, exampleBoard, examplePictures, panel } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';

export const help: ModeHelp = {
  picture: (source) => [
    exampleBoard(examplePictures(source), 'ABC-DEF-ACB', [0, 6]),
    panel(
      [24, 30, 96, 20].map((percent) =>
        bar(percent, percent > 50 ? 'var(--wrong)' : 'var(--tile-back)'),
      ),
    ),
  ],
  points: () => [
    msg(
      'Press Review on a result to see each pair’s time, and the pairs that were open when you stalled.',
    ),
    msg('It shows a board’s answers, so it counts as help if you play that board again.'),
    msg(
      'Your eye, in Records, shows which kinds of pair slow you down. Practise these drills them for a minute.',
    ),
  ],
};

import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg('Small boards where order matters. Each can be won, but rarely by luck.'),
    msg('There is no clock and no shuffle, and Undo is free. Choose the grade before you start.'),
    msg(
      'The ladder has 100 puzzles, the same for everyone. Each is harder to win by luck than the last.',
    ),
  ],
};

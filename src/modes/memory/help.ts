import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  hasOwnRules: true,
  points: () => [
    msg(
      'Turn two cards at a time. A match stays, and a miss turns back. Find every pair before time runs out.',
    ),
    msg(
      'A miss is a mistake only if you had seen enough to avoid it. Too many mistakes lose the game.',
    ),
    msg('Choose the size and the limits before you start, or under Options.'),
  ],
};

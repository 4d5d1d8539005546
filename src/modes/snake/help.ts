import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  hasOwnRules: true,
  points: () => [
    msg('Swipe or use the pad to steer. Each apple makes the snake longer.'),
    msg('Hitting a wall or the snake ends the game. Fill the whole field to win.'),
    msg('Choose the speed, size, maze and edges before you start, or under Options.'),
  ],
  keys: () => msg('In Snake, steer with the arrow keys or W, A, S and D.'),
};

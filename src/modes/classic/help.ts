import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg(
      'Clear seven levels against the clock. Each pair gives back 2 seconds, and the seconds left become points.',
    ),
    msg(
      'Running out of time, or restarting after a move, costs one of your three lives and the level’s points.',
    ),
    msg('Every 30 seconds left earn a coin. A hint costs 1 coin, and 20 more seconds cost 2.'),
    msg(
      'With the timer doubled or off, points and coins still go by the seconds that the normal timer would have left.',
    ),
    msg('Shuffle costs as much as a pair scores. At a dead end it is free and automatic.'),
  ],
};

import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg('One board a day, the same for everyone. The movement changes through the week.'),
    msg('Past days can be played, but only a board begun on its own day counts for the streak.'),
    msg('Each day’s result stays in the calendar, where you can share it again.'),
  ],
};

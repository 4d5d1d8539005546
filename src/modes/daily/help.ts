import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg(
      'One board a day, the same for everyone. From March 2027, each weekday has a character of its own.',
    ),
    msg(
      'A day’s first clear earns its medal: bronze, silver without help, and gold under par as well.',
    ),
    msg('Clear every day of a month, on the day or later, for a trophy.'),
    msg('Past days can be played, but only a board begun on its own day counts for the streak.'),
    msg('Each day’s result stays in the calendar, where you can share it again.'),
  ],
};

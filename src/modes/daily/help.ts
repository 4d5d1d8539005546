import { msg } from '@lit/localize';
import { emoji } from '../../ui/kit/icon';
import { paragraph } from '../../ui/kit/words/format';
import { captioned } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import { MEDAL_LOOKS } from './medal-looks';
import { forgivenessRule } from './streak-words';

export const help: ModeHelp = {
  background: 'breeze',
  picture: () => [
    captioned(emoji(MEDAL_LOOKS.bronze.url), msg('Board cleared')),
    captioned(emoji(MEDAL_LOOKS.silver.url), msg('No help')),
    captioned(emoji(MEDAL_LOOKS.gold.url), msg('Under par')),
  ],
  points: () => [
    msg(
      'One board a day, the same for everyone. From March 2027, each weekday has a character of its own.',
    ),
    msg(
      'A day’s first clear earns its medal: bronze, silver without help, and gold under par as well.',
    ),
    msg('Medals add 1, 2 or 3 stars, which open rewards in the Album.'),
    msg('The day’s clock runs on through every attempt until you clear the board.'),
    msg('Clear every day of a month, on the day or later, for a trophy.'),
    msg('Past days can be played, but only a board begun on its own day counts for the streak.'),
    paragraph(
      forgivenessRule(),
      msg('Miss a second within seven days, and it counts only the days since the first.'),
    ),
    msg('Each day’s result stays in the calendar, where you can share it again.'),
  ],
};

import { msg } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';

export const help: ModeHelp = {
  points: () => [
    msg(
      '160 levels, with a new idea in each chapter, and then an endless road. None is locked, and there is no countdown.',
    ),
    msg('Earn one star each for clearing, using no help, and beating par.'),
    msg(
      'Each level gives a piece of its chapter’s postcard, and stars open new tiles and link effects. All are kept in the Album.',
    ),
    msg('After help on a level, its star for no help can be earned on a later day.'),
    msg('Pairs within 3 seconds of each other build a combo, which scores more.'),
  ],
};

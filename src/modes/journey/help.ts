import { msg } from '@lit/localize';
import starUrl from 'emoji:star';
import { html } from 'lit';
import { NO_RECORDS } from '../../store/formats/records';
import { emoji } from '../../ui/kit/icon';
import { line, panel } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import '../../ui/album/postcards/postcard-pieces';
import { postcardOf } from './postcards';

/** A postcard that still lacks three pieces. */
const STARS = [3, 3, 3, 3, 3, 3, 3, 0, 0, 0];

export const help: ModeHelp = {
  background: 'meadow',
  picture: () => [
    html`<postcard-pieces
      .postcard=${{ ...postcardOf(NO_RECORDS, 0), stars: STARS }}
    ></postcard-pieces>`,
    panel(
      [msg('Board cleared'), msg('No help'), msg('Under par')].map((feat) =>
        line(emoji(starUrl), feat),
      ),
    ),
  ],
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

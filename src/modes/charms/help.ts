import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { GUARDIAN_IDS } from '../../games/link/charms/guardians';
import { termsOfRank } from '../../games/link/charms/terms';
import { emoji } from '../../ui/kit/icon';
import { pictureList } from '../../ui/kit/parts/picture-list';
import { bar, exampleBoard, examplePictures, line, panel } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import { charmPicture } from './words/charm-words';
import { guardianLook } from './words/guardian-words';

const { undo, redraw, shuffle } = termsOfRank(1).spareFor;

export const help: ModeHelp = {
  background: 'stars',
  picture: (source) => [
    exampleBoard(examplePictures(source), 'CBDC-AEFB-DEFA', [0, 3]),
    panel(
      line((['streamer', 'echo', 'drum'] as const).map((id) => emoji(charmPicture(id)))),
      line(html`<strong>5 × 3 = 15</strong>`),
      bar(70, 'linear-gradient(90deg, var(--combo-2), var(--combo-0))'),
    ),
  ],
  points: () => [
    msg(
      'Reach each board’s target in ten links. Long routes with turns score most, and there is no clock.',
    ),
    msg(
      'A link scores points × multiplier. Its steps are the points, and the multiplier is one more than its turns. It always takes the route with the fewest turns, and then the fewest steps.',
    ),
    msg(
      'After each board, take a charm or an upgrade, or pass to earn new offers. You hold five. Charms add first and multiply last, rounding up.',
    ),
    msg(
      str`A board won with ${undo} links to spare earns an Undo, with ${redraw} new offers too, and with ${shuffle} a Shuffle as well. Spare links also add to the run’s score.`,
    ),
    msg(
      'Every board has a line that reaches its target without tools. On some, a guardian bends a rule:',
    ),
  ],
  guide: () => pictureList(GUARDIAN_IDS.map(guardianLook)),
};

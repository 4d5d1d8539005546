import { msg, str } from '@lit/localize';
import hintIcon from 'icon:lightbulb';
import shuffleIcon from 'icon:shuffle';
import timeIcon from 'icon:timer';
import { html } from 'lit';
import { icon } from '../../ui/kit/icon';
import { bar, exampleBoard, examplePictures, line, panel } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import { DEAD_END_MS, SPARED_MS } from './rules/game';
import { COMBO_REWARDS, MOST_IN_STOCK } from './rules/stock';

const { hint, shuffle, 'extra-time': time } = COMBO_REWARDS;

export const help: ModeHelp = {
  background: 'sparks',
  picture: (source) => [
    exampleBoard(examplePictures(source), 'C..C-AE.B-DBFA', [0, 3]),
    panel(
      line(html`<strong>×6</strong>`, msg('Combo')),
      bar(70, 'linear-gradient(90deg, var(--combo-0), var(--combo-2))'),
      line(icon(hintIcon), 2, icon(shuffleIcon), 3, icon(timeIcon), 1),
    ),
  ],
  points: () => [
    msg(
      'Clear level after level until time runs out. Each one slides another way, and allows less time for a pair.',
    ),
    msg(
      'A pair within 3 seconds of the last extends a combo, which multiplies its points. Each pair gives a little time back, and the seconds left become points.',
    ),
    msg(
      str`A level’s first combo of ${hint} earns a hint, of ${shuffle} a shuffle, and of ${time} extra time. Each cleared level earns one of them too. They carry over, up to ${MOST_IN_STOCK} of each.`,
    ),
    msg(
      str`A dead end spends a shuffle. With none left it costs ${DEAD_END_MS / 1000} seconds, but never your last ${SPARED_MS / 1000}. There is no Undo.`,
    ),
  ],
};

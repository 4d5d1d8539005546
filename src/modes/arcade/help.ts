import { msg, str } from '@lit/localize';
import hintIcon from 'icon:lightbulb';
import shuffleIcon from 'icon:shuffle';
import timeIcon from 'icon:timer';
import { html } from 'lit';
import { icon } from '../../ui/kit/icon';
import { bar, exampleBoard, examplePictures, line, panel } from '../../ui/pages/help/picture-parts';
import type { ModeHelp } from '../../ui/pages/mode-guide';
import { AID_TERMS } from './rules/terms';

const { comboRewards, mostInStock, deadEndMs, sparedMs } = AID_TERMS;
const { hint, shuffle, 'extra-time': time } = comboRewards;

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
      str`A level’s first combo of ${hint} earns a hint, of ${shuffle} a shuffle, and of ${time} extra time. Each cleared level earns one of them too. They carry over, up to ${mostInStock} of each.`,
    ),
    msg(
      str`A dead end spends a shuffle. With none left it costs ${deadEndMs / 1000} seconds, but never your last ${sparedMs / 1000}. There is no Undo.`,
    ),
  ],
};

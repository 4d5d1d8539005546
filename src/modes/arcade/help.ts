import { msg, str } from '@lit/localize';
import type { ModeHelp } from '../../ui/mode-listing';
import { DEAD_END_MS, SPARED_MS } from './rules/game';
import { COMBO_REWARDS, MOST_IN_STOCK } from './rules/stock';

const { hint, shuffle, 'extra-time': time } = COMBO_REWARDS;

export const help: ModeHelp = {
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

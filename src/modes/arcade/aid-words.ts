import { msg, str } from '@lit/localize';
import type { Moved } from '../../core/match';
import type { LinkMove } from '../../games/link/play/state';
import { paragraph } from '../../ui/kit/words/format';
import type { ArcadeState } from './rules/game';
import { AIDS, type Stock } from './rules/stock';

/** Says which aid has been added, if any. A full stock takes no more. */
export function earnedInWords(before: Stock, after: Stock): string | undefined {
  const aid = AIDS.find((each) => after[each] > before[each]);
  const words = {
    hint: msg('You earned a hint.'),
    shuffle: msg('You earned a shuffle.'),
    'extra-time': msg('You earned extra time.'),
  };
  return aid && words[aid];
}

/** What a combo has earned, or a dead end has cost. */
export function newsOf({ move, before, after }: Moved<ArcadeState, LinkMove>): string | undefined {
  if (move.type !== 'shuffle' || !before.isDeadEnd) return earnedInWords(before.stock, after.stock);
  if (before.stock.shuffle > 0)
    return paragraph(msg('No moves left.'), msg('That took a shuffle.'));
  const seconds = (before.deadline.own - after.deadline.own) / 1000;
  return seconds > 0 ? msg(str`No moves left. That took ${seconds} s.`) : undefined;
}

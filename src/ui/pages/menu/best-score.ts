import { msg, str } from '@lit/localize';
import type { Records } from '../../../store/formats/records';
import { tallyOf } from '../../../store/totals';
import { formatNumber } from '../../kit/words/format';

/** The second line of a menu card, once there is a score to beat. */
export function bestScoreBlurb(records: Records, group: string): string | undefined {
  const best = tallyOf(records, group).bestScore;
  return best ? msg(str`Best ${formatNumber(best)}`) : undefined;
}

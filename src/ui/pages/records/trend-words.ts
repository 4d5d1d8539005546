import { msg, str } from '@lit/localize';
import type { Trend } from '../../../store/trend';
import { plural } from '../../kit/words/word-forms';

/** A smaller change, in percent, is chance. */
const NOTICEABLE = 5;

export function trendInWords(trend: Trend | undefined): string {
  if (!trend) return msg('A few more games will show how you are getting on.');
  return plural(trend.games, changeInWords(trend));
}

function changeInWords({ of, games, change }: Trend): string {
  const percent = Math.abs(change);
  if (percent < NOTICEABLE)
    return msg(str`Steady: your last ${games} {were} much like the ${games} before.`);
  switch (of) {
    case 'score':
      return change > 0
        ? msg(
            str`Getting better: your last ${games} {scored} ${percent}% more than the ${games} before.`,
          )
        : msg(str`Your last ${games} {scored} ${percent}% less than the ${games} before.`);
    case 'time':
      return change < 0
        ? msg(
            str`Getting faster: your last ${games} {wins} took ${percent}% less time than the ${games} before.`,
          )
        : msg(str`Your last ${games} {wins} took ${percent}% more time than the ${games} before.`);
    case 'pace':
      return change < 0
        ? msg(
            str`Getting faster: for the size of their boards, your last ${games} {wins} took ${percent}% less time than the ${games} before.`,
          )
        : msg(
            str`For the size of their boards, your last ${games} {wins} took ${percent}% more time than the ${games} before.`,
          );
  }
}

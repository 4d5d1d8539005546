import { msg, str } from '@lit/localize';
import { addDays } from '../../core/dates';
import { formatShortDate } from '../../ui/kit/words/format';
import { type Streak, WEEK } from './streak';

export const forgivenessRule = (): string => msg('A streak forgives one missed day a week.');

/** What became of a day that was missed within a week before `today`, if one was. */
export function forgivenessNews(
  { forgiven, cutBackTo }: Streak,
  today: string,
): string | undefined {
  const missed = forgiven.at(-1);
  if (!missed || addDays(missed, WEEK) <= today) return undefined;
  if (cutBackTo && forgiven.length === 1) {
    const first = formatShortDate(cutBackTo);
    return msg(str`Two missed days in one week: your streak now counts from ${first}.`);
  }
  const day = formatShortDate(missed);
  return msg(str`You missed ${day}, but a streak forgives one day a week.`);
}

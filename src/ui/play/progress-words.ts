import { msg, str } from '@lit/localize';
import type { Progress } from '../../core/mode';
import { formatNumber, formatShortDate, formatTimeLeft } from '../kit/words/format';
import { plural } from '../kit/words/word-forms';

/** Such as `level 3 · 12 pairs left · 1:42 left`. */
export function describeProgress(progress: Progress): string {
  const { level, round, board, date, score, pairsLeft, timeLeftMs } = progress;
  const parts = [
    level && msg(str`level ${level}`),
    round && msg(str`round ${round}`),
    board && msg(str`board ${board}`),
    date && formatShortDate(date),
    score !== undefined && msg(str`score ${formatNumber(score)}`),
    pairsLeft && plural(pairsLeft, msg(str`${pairsLeft} {pair|pairs} left`)),
    timeLeftMs && msg(str`${formatTimeLeft(timeLeftMs)} left`),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** For a question about discarding a game. */
export function describeUnfinished(progress: Progress): string {
  const words = describeProgress(progress);
  return words && msg(str`Unfinished: ${words}.`);
}

export const stillCountsInWords = (): string =>
  msg('A game that you leave this way counts as played.');

export const clockRunsOnInWords = (): string =>
  msg('The clock runs on through every attempt until you clear this board.');

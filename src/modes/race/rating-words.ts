import { msg, str } from '@lit/localize';
import type { Records } from '../../store/formats/records';
import type { Stat } from '../../ui/kit/parts/stat-list';
import { ratingOf } from './progress';
import { RATING_STEPS } from './rules/rating';

export const ratingStat = (records: Records): Stat => ({
  label: msg('Rating'),
  value: String(ratingOf(records)),
});

export const changeStat = (change: number): Stat => ({
  label: msg('This race'),
  value: `${change < 0 ? '−' : '+'}${Math.abs(change)}`,
});

export const howRatingMoves = (): string =>
  msg(
    str`Each rival behind you adds ${RATING_STEPS.gain} to your rating, and each one ahead takes ${RATING_STEPS.loss}. Their speed follows it.`,
  );

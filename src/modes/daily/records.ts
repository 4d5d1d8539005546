import { msg } from '@lit/localize';
import fireUrl from 'emoji:fire';
import { formatNumber } from '../../ui/base/format';
import type { ModeRecords } from '../../ui/mode-entry';
import { streakOf } from './streak';

export const records: ModeRecords = {
  headline: (all) => ({
    emblem: fireUrl,
    label: msg('Streak'),
    value: formatNumber(streakOf(all)),
  }),
};

import { msg } from '@lit/localize';
import fireUrl from 'emoji:fire';
import { formatNumber } from '../../ui/kit/words/format';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { trophyCount } from './medals';
import { daysCleared } from './months';
import { longestStreak, streakOf } from './streak';

export const records: ModeRecords = {
  headline: (all) => ({
    emblem: fireUrl,
    label: msg('Streak'),
    value: formatNumber(streakOf(all)),
  }),
  stats: (all) => [
    { label: msg('Longest streak'), value: formatNumber(longestStreak(all)) },
    { label: msg('Trophies'), value: formatNumber(trophyCount(all)) },
  ],
  backupStat: (all) => ({ label: msg('Daily boards'), value: formatNumber(daysCleared(all)) }),
};

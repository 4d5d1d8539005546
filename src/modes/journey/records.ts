import { msg, str } from '@lit/localize';
import starUrl from 'emoji:star';
import type { RecordedGame } from '../../store/formats/records';
import { NO_TALLY } from '../../store/records';
import { isWithin, tallyOf } from '../../store/totals';
import { formatNumber } from '../../ui/kit/words/format';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { endlessTotals, levelsCleared, totalStars } from './progress';
import { ENDLESS_CATEGORY } from './rules/chapters';

export const records: ModeRecords = {
  /** The named levels share one line and the endless ones another, on which a fastest time would mean nothing. */
  lines(all) {
    const name = msg(str`${levelsCleared(all)} of 160 levels`);
    const { [ENDLESS_CATEGORY]: endless = NO_TALLY, ...tallies } = all.tallies;
    const recent = all.recent.filter(({ category }) => isWithin(category, 'journey'));
    const isOfEndless = ({ category }: RecordedGame): boolean => category === ENDLESS_CATEGORY;
    const lines = [
      {
        ...tallyOf({ ...all, tallies }, 'journey'),
        name,
        recent: recent.filter((result) => !isOfEndless(result)),
      },
      { ...endless, name: msg('Endless Road'), recent: recent.filter(isOfEndless) },
    ];
    return lines
      .filter(({ played }) => played > 0)
      .map((line) => ({ ...line, bestTimeMs: undefined }));
  },
  headline: (all) => ({
    emblem: starUrl,
    label: msg('Journey stars'),
    value: formatNumber(totalStars(all)),
  }),
  backupStat: (all) => ({
    label: msg('Journey levels'),
    value: formatNumber(levelsCleared(all) + endlessTotals(all).cleared),
  }),
};

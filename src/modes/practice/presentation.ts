import { msg, str } from '@lit/localize';
import targetUrl from 'drawing:bullseye';
import { type TemplateResult, html } from 'lit';
import { tapesOf } from '../../store/tapes';
import type { Services } from '../../ui/kit/services';
import { formatNumber, formatShortTime } from '../../ui/kit/words/format';
import { plural } from '../../ui/kit/words/word-forms';
import type { Presentation, Sheets } from '../../ui/play/presentation';
import { startAgainAction } from '../../ui/play/result-parts';
import './drill-screen';
import './drill-setup';
import { needsIn } from './needs';
import { pairsFound, practiceMode, thenAndNow } from './rules';
import type { DrillMove, DrillSetup, DrillState } from './rules/drill';

const sheets: Sheets<DrillSetup, DrillState, DrillMove> = {
  result({ match: { state, position }, tallyBefore }, controls) {
    const found = pairsFound(state);
    const compared = thenAndNow(state);
    const isBest = found > (tallyBefore?.bestScore ?? Infinity);
    const times = compared
      ? [
          { label: msg('Then'), value: formatShortTime(compared.thenMs) },
          { label: msg('Now'), value: formatShortTime(compared.nowMs) },
        ]
      : [];
    const tasks = compared?.tasks;
    return {
      title: position.status === 'won' ? msg('Practice done') : msg('Game over'),
      lead: tasks
        ? plural(tasks, msg(str`Your usual time over ${tasks} {position|positions}, then and now.`))
        : undefined,
      emblem: targetUrl,
      stats: [
        ...times,
        { label: isBest ? msg('New best') : msg('Pairs'), value: formatNumber(found) },
      ],
      primary: startAgainAction(controls),
    };
  },
};

export const practicePresentation = ({
  store,
}: Services): Presentation<DrillSetup, DrillState, DrillMove> => ({
  mode: practiceMode(async (id) => needsIn((await tapesOf(store)).value, id)),
  pictures: (setup) => setup.pictures,
  screen: (match, pictures) =>
    html`<drill-screen .match=${match} .pictures=${pictures}></drill-screen>`,
  sheets,
});

export async function loadSetup(services: Services): Promise<(id: string) => TemplateResult> {
  const shelf = await tapesOf(services.store);
  const { mode } = practicePresentation(services);
  return (id) => html`<drill-setup .mode=${mode} .tapes=${shelf.value} first=${id}></drill-setup>`;
}

import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { backgroundStyle } from '../../ui/kit/look/backgrounds';
import type { Services } from '../../ui/kit/services';
import { formatTimeTaken, paragraph } from '../../ui/kit/words/format';
import { plural } from '../../ui/kit/words/word-forms';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import { relaxedPresentation } from '../../ui/play/link/relaxed-presentation';
import { renderRule } from '../../ui/play/link/rule-names';
import { clockRunsOnInWords } from '../../ui/play/progress-words';
import { optionsAction } from '../../ui/play/result-parts';
import './mahjong-setup';
import './play-clock';
import { mahjongResult } from './result';
import { type MahjongSetup, mahjongMode } from './rules';
import { categoryOf } from './rules/options';

export function mahjongPresentation({ store, thinker }: Services): LinkPresentation<MahjongSetup> {
  return relaxedPresentation(mahjongMode(thinker), {
    table: () => backgroundStyle('waves'),
    ownScreenAction: () => optionsAction('#/setup/mahjong'),
    heading: () => msg('Mahjong'),

    // The board gets the bar's room.
    bar: () => nothing,

    detail: ({ state: { tilesLeft, rule } }, isTurned) => html`
      <span>${plural(tilesLeft, msg(str`${tilesLeft} {tile|tiles} left`))}</span>
      ${rule === 'still' ? nothing : renderRule(rule, isTurned)}
    `,

    figure(match) {
      const best = store.records.tallies[categoryOf(match.setup, false)]?.bestTimeMs;
      const caption = best === undefined ? msg('Time') : msg(str`Best ${formatTimeTaken(best)}`);
      return html`<play-clock slot="figure" .match=${match} caption=${caption}></play-clock>`;
    },

    restartWarning: () => paragraph(msg('Your progress here will be lost.'), clockRunsOnInWords()),
    result: (ended, controls) => mahjongResult(ended, controls, store.records),
  });
}

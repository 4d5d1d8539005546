import { msg, str } from '@lit/localize';
import type { Services } from '../../ui/kit/services';
import { formatNumber } from '../../ui/kit/words/format';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import { linkPresentation } from '../../ui/play/link/link-presentation';
import { renderRule, ruleName } from '../../ui/play/link/rule-names';
import { newsOf } from './aid-words';
import './arcade-setup';
import { arcadeMode, categoryOf } from './rules';
import type { ArcadeSetup, ArcadeState } from './rules/game';
import { arcadeSheets } from './sheets';
import { arcadeTools } from './tools';

export function arcadePresentation({
  store,
  thinker,
}: Services): LinkPresentation<ArcadeSetup, ArcadeState> {
  return linkPresentation(arcadeMode(thinker), {
    heading: ({ level }) => msg(str`Level ${level}`),
    detail: ({ state }, isTurned) => renderRule(state.rule, isTurned),

    scoreCaption(setup) {
      const best = store.records.tallies[categoryOf(setup)]?.bestScore;
      return best ? msg(str`Best ${formatNumber(best)}`) : undefined;
    },

    opening: ({ level, rule }, isTurned) =>
      level === 1
        ? msg('Quick pairs multiply the score.')
        : msg(str`New way to slide: ${ruleName(rule, isTurned)}`),

    news: newsOf,
    tools: (controller, { state }) => arcadeTools(controller, state),
    sheets: arcadeSheets(store),
  });
}

import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { LinkController } from '../../games/link/play/controller';
import { sellsTime, shufflePrice } from '../../games/link/play/game';
import { EXTRA_TIME_COINS, EXTRA_TIME_MS, HINT_COINS } from '../../games/link/play/terms';
import { plural } from '../../ui/kit/words/word-forms';
import { hintTool, shuffleTool, timeTool, undoTool } from '../../ui/play/link/link-tools';
import type { Tool } from '../../ui/play/game-frame';
import './coin-count';

/** Hints and time cost coins, and a shuffle costs points. */
export function classicTools(controller: LinkController): Tool[] {
  const { state } = controller;
  const points = shufflePrice(state);
  const sold = (tool: Tool, coins: number): Tool => ({
    ...tool,
    isAvailable: state.coins >= coins,
    cost: {
      badge: html`<coin-count count=${coins}></coin-count>`,
      words: plural(coins, msg(str`costs ${coins} {coin|coins}`)),
    },
  });
  return [
    undoTool(controller),
    sold(hintTool(controller), HINT_COINS),
    {
      ...shuffleTool(controller),
      cost:
        points > 0
          ? { badge: `−${points}`, words: plural(points, msg(str`costs ${points} {point|points}`)) }
          : undefined,
    },
    ...(sellsTime(state) ? [sold(timeTool(controller, EXTRA_TIME_MS), EXTRA_TIME_COINS)] : []),
  ];
}

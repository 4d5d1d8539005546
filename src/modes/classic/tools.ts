import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { LinkController } from '../../games/link/play/controller';
import { hintCost, sellsTime, shufflePrice } from '../../games/link/play/game';
import { plural } from '../../ui/kit/words/word-forms';
import { hintTool, shuffleTool, timeTool, undoTool } from '../../ui/play/link/link-tools';
import type { Tool } from '../../ui/play/game-frame';
import './coin-count';

/** Hints and time cost coins, and a shuffle costs points. */
export function classicTools(controller: LinkController): Tool[] {
  const { state } = controller;
  const { shop } = state.terms;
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
    sold(hintTool(controller), hintCost(state.terms)),
    {
      ...shuffleTool(controller),
      cost:
        points > 0
          ? { badge: `−${points}`, words: plural(points, msg(str`costs ${points} {point|points}`)) }
          : undefined,
    },
    ...(shop && sellsTime(state)
      ? [sold(timeTool(controller, shop.extraTimeMs), shop.extraTimeCoins)]
      : []),
  ];
}

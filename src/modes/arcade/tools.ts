import { msg, str } from '@lit/localize';
import type { LinkController } from '../../games/link/play/controller';
import { hintTool, shuffleTool, timeTool } from '../../ui/play/link/link-tools';
import type { Tool } from '../../ui/play/game-frame';
import type { ArcadeState } from './rules/game';

/** Each tool shows how many are left. A dead end can always be shuffled. */
export function arcadeTools(
  controller: LinkController,
  { stock, terms, isDeadEnd }: ArcadeState,
): Tool[] {
  const counted = (tool: Tool, count: number): Tool => ({
    ...tool,
    cost: { badge: count, words: msg(str`${count} in stock`) },
    ...(count === 0 &&
      !isDeadEnd && { isAvailable: false, use: () => controller.refuse('none-left') }),
  });
  return [
    counted(hintTool(controller), stock.hint),
    counted(shuffleTool(controller), stock.shuffle),
    counted(timeTool(controller, terms.extraMs), stock['extra-time']),
  ];
}

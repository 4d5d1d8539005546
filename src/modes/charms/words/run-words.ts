import { msg, str } from '@lit/localize';
import { itemAt } from '../../../core/lists';
import { BOARDS, BOARDS_PER_STAGE } from '../../../games/link/charms/ranks';
import type { RunSetup } from '../../../games/link/charms/state';
import type { ToolName } from '../../../games/link/charms/terms';

export const boardTitle = (number: number): string => msg(str`Board ${number} of ${BOARDS}`);

export const rankName = (rank: number): string => msg(str`Rank ${rank}`);

export const runName = ({ rank, week }: RunSetup): string =>
  week ? msg('Weekly run') : rankName(rank);

/** What a rank adds to those below it. */
export function twistOf(rank: number): string {
  const twists = [
    msg('Twelve boards, with ten links on each.'),
    msg('A ninth picture.'),
    msg('Six tiles on each board are frozen.'),
    msg('Nine links on each board.'),
    msg('A guardian on every second board.'),
    msg('Only two charms are on offer.'),
  ];
  return itemAt(twists, rank - 1);
}

/** A stage's name, and which of the Album's landscapes shows it. */
export function stageOf(board: number): { readonly name: string; readonly landscape: number } {
  const stages = [
    { name: msg('Bamboo Grove'), landscape: 5 },
    { name: msg('Lantern Street'), landscape: 7 },
    { name: msg('Starry Summit'), landscape: 11 },
    { name: msg('Dragon Gate'), landscape: 15 },
  ];
  return itemAt(stages, Math.floor((board - 1) / BOARDS_PER_STAGE));
}

export const toolName = (tool: ToolName): string =>
  ({ undo: msg('Undo'), redraw: msg('New offers'), shuffle: msg('Shuffle') })[tool];

export const noneLeftInWords = (): string => msg('None left. Links to spare earn more.');

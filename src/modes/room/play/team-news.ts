import { msg, str } from '@lit/localize';
import { itemAt } from '../../../core/lists';
import { type Board, cellAt, isTile } from '../../../games/link/board/board';
import type { PairStep } from '../../../games/link/play/history';
import { pairsPlayed } from '../../../games/link/play/state';
import { positionInWords } from '../../../ui/board/cell-grid';
import type { GridView } from '../../../ui/board/grid-view';
import { seenName } from '../../../ui/board/tile-words';
import type { Pictures } from '../../../ui/kit/look/pictures';
import type { TeamRound } from '../rules/team-round';

/** The pairs that the others have taken off a board that was on the screen. */
export function takenByOthers(shown: Board, round: TeamRound, own: number): PairStep[] {
  return pairsPlayed(round.state).filter(
    ({ move, before }, index) =>
      itemAt(round.takers, index) !== own &&
      move.pair.every((place) => cellAt(before, place) === cellAt(shown, place)),
  );
}

/** A tile is back on the board, because the log has given its twin to another player. */
export const hasTileBack = (shown: Board, { cells }: Board): boolean =>
  cells.some(
    (cell, place) => isTile(cell) && !shown.cells.includes(cell) && !isTile(cellAt(shown, place)),
  );

export function pointingInWords(
  name: string,
  place: number,
  board: Board,
  view: GridView,
  pictures: Pictures,
): string | undefined {
  const tile = cellAt(board, place);
  if (!isTile(tile)) return undefined;
  return msg(str`${name} points at ${seenName(tile, pictures)}, ${positionInWords(view, place)}.`);
}

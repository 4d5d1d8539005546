import { type TemplateResult, html } from 'lit';
import { columnOf, rowOf } from '../../../core/size';
import { type Board, isTile, placesWhere } from '../../../games/link/board/board';

const paths = new WeakMap<Board, string>();

/** A board's tiles as one path. Its stroke, which the host styles, rounds their corners. */
export function miniature(board: Board): TemplateResult {
  const path = paths.get(board) ?? pathOf(board);
  paths.set(board, path);
  return html`<svg viewBox="-0.25 -0.25 ${board.width} ${board.height}" aria-hidden="true">
    <path d=${path}></path>
  </svg>`;
}

const pathOf = (board: Board): string =>
  placesWhere(board.cells, isTile)
    .map((place) => `M${columnOf(board, place)} ${rowOf(board, place)}h.5v.5h-.5z`)
    .join('');

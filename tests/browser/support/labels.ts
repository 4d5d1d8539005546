import { FACE_CHARACTERS } from '../../../src/core/pictures';
import { openPairs } from '../../../src/games/link/board/links';
import { parseBoard } from '../../../src/games/link/board/notation';
import { solve } from '../../../src/games/link/solve/solver';

const CELL_LABEL = /^(?<holds>.+), row (?<row>\d+), column (?<column>\d+)(?:, (?<remark>.+))?$/;

/** Reads a cell's English label. */
export function readLabel(label) {
  const { holds, row, column, remark } = CELL_LABEL.exec(label).groups;
  return { holds, row: Number(row), column: Number(column), remark };
}

function tileIn(face, remark = '') {
  const fuse = /fuse (\d+)/.exec(remark);
  if (fuse) return `(${fuse[1]})${face}`;
  if (remark === 'frozen') return /\d/.test(face) ? `~${face}` : face.toLowerCase();
  return remark === 'locked' ? `=${face}` : face;
}

/** The rows of a displayed board in the notation, with faces in order of appearance. */
export function rowsFrom(cells) {
  const faces = [];
  const rows = [];
  for (const { holds, row, remark } of cells) {
    let character = { Empty: '.', Stone: '*', Key: '+' }[holds];
    if (!character && !faces.includes(holds)) faces.push(holds);
    character ??= tileIn(FACE_CHARACTERS[faces.indexOf(holds)], remark);
    rows[row - 1] = (rows[row - 1] ?? '') + character;
  }
  return rows;
}

/** The pairs of cells that clear a displayed board, in order. */
export function winningPairs(cells, rule = 'still') {
  const rows = rowsFrom(cells).join('-');
  const verdict = solve(parseBoard(rows), rule);
  if (verdict.answer !== 'winnable') throw new Error(`${rows} under ${rule} is ${verdict.answer}`);
  return verdict.line.map((pair) => pair.map((place) => cells[place]));
}

/** Every pair of cells that links on a displayed board. */
export function linkablePairs(cells) {
  const board = parseBoard(rowsFrom(cells).join('-'));
  return openPairs(board).map((pair) => pair.map((place) => cells[place]));
}

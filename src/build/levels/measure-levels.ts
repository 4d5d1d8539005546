// Prints how hard each level and chapter of the Journey is for the nearest-pair player.

import { itemAt } from '../../core/lists';
import { measureJourney } from './difficulty';
import { LEVELS } from '../../modes/journey/rules/levels';
import { parseBoard } from '../../games/link/board/notation';

const GAMES = 1000;

const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
const printRow = (...cells: (string | number)[]): void =>
  console.log(cells.map((cell) => String(cell).padStart(12)).join(''));

const { levels, chapters } = measureJourney(GAMES);

printRow('Level', 'Size', 'Rule', 'Open moves', 'Dead ends');
levels.forEach(({ openMoves, deadEndRate }, index) => {
  const { board, rule } = itemAt(LEVELS, index);
  const { width, height } = parseBoard(board);
  printRow(index + 1, `${width} × ${height}`, rule, openMoves.toFixed(1), percent(deadEndRate));
});

console.log();
printRow('Chapter', 'Open moves', 'Dead ends', 'Worst level');
chapters.forEach(({ openMoves, deadEndRate, highestDeadEndRate }, index) => {
  printRow(index + 1, openMoves.toFixed(1), percent(deadEndRate), percent(highestDeadEndRate));
});

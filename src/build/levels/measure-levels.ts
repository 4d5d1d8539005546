// Prints how hard the Journey's levels, its chapters and its waves are for the nearest-pair player.

import { LEVEL_COUNT } from '../../modes/journey/rules/chapters';
import { type Summary, byChapter, byPlaceInWave, measureLevels } from './difficulty';

const GAMES = 1000;
const ENDLESS_LEVELS = 200;

const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
const printRow = (...cells: (string | number)[]): void =>
  console.log(cells.map((cell) => String(cell).padStart(12)).join(''));

function printSummaries(heading: string, summaries: readonly Summary[]): void {
  console.log();
  printRow(heading, 'Open moves', 'Peeks', 'Dead ends', 'Easiest', 'Hardest');
  summaries.forEach(
    ({ openMoves, peeks, deadEndRate, lowestDeadEndRate, highestDeadEndRate }, index) => {
      const rates = [deadEndRate, lowestDeadEndRate, highestDeadEndRate].map(percent);
      printRow(index + 1, openMoves.toFixed(1), peeks.toFixed(1), ...rates);
    },
  );
}

const levels = measureLevels(1, LEVEL_COUNT + ENDLESS_LEVELS, GAMES);

printRow('Level', 'Size', 'Rule', 'Open moves', 'Peeks', 'Dead ends');
for (const { level, board, rule, openMoves, peeks, deadEndRate } of levels) {
  const size = `${board.width} × ${board.height}`;
  printRow(level, size, rule, openMoves.toFixed(1), peeks.toFixed(1), percent(deadEndRate));
}
printSummaries('Chapter', byChapter(levels.slice(0, LEVEL_COUNT)));
printSummaries('In a wave', byPlaceInWave(levels.slice(LEVEL_COUNT)));

import { msg } from '@lit/localize';
import appleUrl from 'emoji:red-apple';
import snakeUrl from 'emoji:snake';
import { MAZES } from '../../games/snake/field';
import type { Records } from '../../store/formats/records';
import { talliesIn, tallyOf } from '../../store/totals';
import type { Badge } from '../../ui/album/badge';

const WALLED = MAZES.filter((maze) => maze !== 'none');
const APPLES_PER_MAZE = 5;

const hasEatenIn = (records: Records, maze: string): boolean =>
  talliesIn(records, 'snake').some(
    ({ options, bestScore = 0 }) => options.includes(maze) && bestScore >= APPLES_PER_MAZE,
  );

export const badges: readonly Badge[] = [
  {
    id: 'orchard',
    emblem: appleUrl,
    name: () => msg('Big appetite'),
    task: () => msg('Eat 25 apples in one game of Snake.'),
    progress: (records) => [tallyOf(records, 'snake').bestScore ?? 0, 25],
  },
  {
    id: 'mazes',
    emblem: snakeUrl,
    name: () => msg('Maze runner'),
    task: () => msg('Eat five apples in each of Snake’s five mazes.'),
    progress: (records) => [
      WALLED.filter((maze) => hasEatenIn(records, maze)).length,
      WALLED.length,
    ],
  },
];

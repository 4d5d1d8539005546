import { msg, str } from '@lit/localize';
import type { Moved } from '../../../core/match';
import {
  type Board,
  type Cell,
  cellAt,
  fuseOf,
  hasFuse,
  isFaceDown,
  isKey,
  isLocked,
  placesWhere,
} from '../../../games/link/board/board';
import { SHORT_FUSE, shortestFuseIn } from '../../../games/link/board/marks';
import { type LinkMove, type LinkState, pairsPlayed } from '../../../games/link/play/state';
import type { GameStore } from '../../../store/game-store';
import { giveFeedback } from '../../kit/device/feedback';
import { paragraph } from '../../kit/words/format';
import { plural } from '../../kit/words/word-forms';
import type { Guide } from './link-parts';

interface MarkLesson {
  /** Stands in the settings once it has been taught. */
  readonly id: string;
  readonly isMarked: (cell: Cell) => boolean;
  words(): string;
  /** The tiles that glow meanwhile. */
  places(board: Board): number[];
}

/** The most urgent first. */
export const MARK_LESSONS = [
  {
    id: 'fuses',
    isMarked: hasFuse,
    words: () => msg('A fuse drops by 1 with each pair. Clear its tile before it reaches 0.'),
    places: ({ cells }) => placesWhere(cells, hasFuse),
  },
  {
    id: 'locks',
    isMarked: isLocked,
    words: () => msg('Clear all the keys to open the locks.'),
    places: ({ cells }) => placesWhere(cells, isKey),
  },
  {
    id: 'face-down',
    isMarked: isFaceDown,
    words: () => msg('Tap a face-down tile to peek. It turns up when a tile next to it goes.'),
    places: ({ cells }) => placesWhere(cells, isFaceDown).slice(0, 1),
  },
] as const satisfies readonly MarkLesson[];

const PAIRS_PER_LESSON = 3;

const lessonOn = ({ cells }: Board, { settings }: GameStore): MarkLesson | undefined =>
  MARK_LESSONS.find(({ id, isMarked }) => !settings.seenRules.includes(id) && cells.some(isMarked));

/** Teaches each mark where it is first met, and tells of short fuses and of locks that open. */
export const markGuide: Guide = {
  line({ board }, store) {
    const warning = fuseWarning(board);
    if (warning) return { words: warning };
    const lesson = lessonOn(board, store);
    return lesson && { words: lesson.words(), places: lesson.places(board) };
  },

  follow(moved, store) {
    const { move, before, after } = moved;
    if (move.type !== 'pair' || after.isDeadEnd) return undefined;
    noteLessonLearnt(moved, store);
    const warning = fuseWarning(after.board);
    const hasOpened = before.board.cells.some(isLocked) && !after.board.cells.some(isLocked);
    if (warning || hasOpened) giveFeedback(store, warning ? 'hurry' : 'tool');
    return paragraph(hasOpened && msg('The locks are open.'), warning) || undefined;
  },
};

function noteLessonLearnt({ before, after }: Moved<LinkState, LinkMove>, store: GameStore): void {
  const lesson = lessonOn(before.board, store);
  const hasStoodLongEnough = pairsPlayed(after).length % PAIRS_PER_LESSON === 0;
  if (!lesson || (!hasStoodLongEnough && after.board.cells.some(lesson.isMarked))) return;
  store.changeSettings({ seenRules: [...store.settings.seenRules, lesson.id] });
}

function fuseWarning(board: Board): string | undefined {
  const place = shortestFuseIn(board.cells);
  const pairs = place === undefined ? Infinity : fuseOf(cellAt(board, place));
  if (pairs > SHORT_FUSE) return undefined;
  return pairs === 1
    ? msg('A fuse is at 1: its tile must go with the next pair!')
    : plural(pairs, msg(str`A fuse is at ${pairs}: clear its tile within ${pairs} {pair|pairs}!`));
}

import { msg } from '@lit/localize';
import { LESSON_STEPS, type Lesson } from '../../../games/link/play/lesson';
import { type LinkState, pairsPlayed } from '../../../games/link/play/state';

/** The line under a board that teaches: the step, and after the last one a word to go on. */
export function lessonInWords(lesson: Lesson | undefined, state: LinkState): string | undefined {
  if (!lesson) {
    const isJustOver = state.terms.teaches && pairsPlayed(state).length === LESSON_STEPS.length;
    return isJustOver ? msg('That is all there is to it. Now clear the board!') : undefined;
  }
  return {
    straight: msg('1/3 Tap the two glowing tiles to link them.'),
    'two-turns': msg('2/3 A line may take up to two turns.'),
    outside: msg('3/3 It may also run round the outside.'),
  }[lesson.step];
}

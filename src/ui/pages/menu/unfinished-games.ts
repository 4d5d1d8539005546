import type { Bookmark } from '../../../store/formats/bookmark';
import type { ModeEntry } from '../mode-entry';

/** The games that the menu calls unfinished: played ones first, and in each part the latest first. */
export function unfinishedGames(
  bookmarks: readonly Bookmark[],
  modes: readonly Pick<ModeEntry, 'id' | 'hasVariant'>[],
): Bookmark[] {
  const playable = bookmarks.filter(({ mode, variant }) =>
    modes.some((entry) => entry.id === mode && entry.hasVariant?.(variant) !== false),
  );
  return [
    ...playable.filter(({ isUntouched }) => !isUntouched),
    // A level or a day that was only looked at is the same when it is next opened. A deal is not.
    ...playable.filter(({ isUntouched, variant, date }) => isUntouched && !variant && !date),
  ];
}

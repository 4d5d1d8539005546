import type { Bookmark } from '../../store/formats/bookmark';
import type { ModeEntry } from '../mode-entry';

/** The saved games that have been played, most recent first, and the one that Continue leads to. */
export function unfinishedGames(
  bookmarks: readonly Bookmark[],
  modes: readonly Pick<ModeEntry, 'id' | 'hasVariant'>[],
): { begun: Bookmark[]; latest: Bookmark | undefined } {
  const playable = bookmarks.filter(({ mode, variant }) =>
    modes.some((entry) => entry.id === mode && entry.hasVariant?.(variant) !== false),
  );
  const begun = playable.filter(({ isUntouched }) => !isUntouched);
  // A level or a day that was only looked at is the same when it is next opened. A deal is not.
  return { begun, latest: begun[0] ?? playable.find(({ variant, date }) => !variant && !date) };
}

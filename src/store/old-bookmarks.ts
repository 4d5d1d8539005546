import type { Mode } from '../core/mode';
import { checked } from '../core/schemas';
import { bookmarkFor, bookmarkSchema, isOldBookmark } from './formats/bookmark';
import type { GameStore } from './game-store';
import { BOOKMARK } from './keys';

/** Writes version 1's bookmarks afresh from their games, and keeps their order. */
export async function renewBookmarks(
  { savedGames, sync }: GameStore,
  loadMode: (id: string) => Promise<Mode | undefined>,
): Promise<void> {
  for (const old of savedGames.bookmarks.filter(isOldBookmark)) {
    const mode = await loadMode(old.mode);
    const game = mode && (await savedGames.open(mode, old.variant)).game;
    if (!game) continue;
    const key = BOOKMARK + old.slot;
    await sync.deadline.inTime(() =>
      sync.storage.transact([key], (transaction) => {
        // Another tab may have played on meanwhile.
        const isUnchanged = checked(bookmarkSchema, transaction.get(key))?.savedAt === old.savedAt;
        if (isUnchanged) transaction.set(key, bookmarkFor(mode, game, old.savedAt));
      }),
    );
  }
  await savedGames.refresh();
}

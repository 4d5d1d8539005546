import { firstOfEach } from '../core/lists';
import {
  type KeptBoard,
  MAX_MADE_BOARDS,
  type MadeBoards,
  NO_MADE_BOARDS,
  madeBoardsFormat,
} from './formats/made-boards';
import { readVersioned } from './formats/upgrade';
import { type StoreRoot, onDemand } from './on-demand';
import { StoredValue } from './stored-value';

export class BoardShelf extends StoredValue<MadeBoards> {
  get forJournal(): { made: MadeBoards } | undefined {
    if (!this.hasChanges()) return undefined;
    const stampOf = ({ id, changedAt }: KeptBoard): string => `${id} ${changedAt}`;
    const stored = new Set(this.lastRead.boards.map(stampOf));
    const boards = this.value.boards.filter((board) => !stored.has(stampOf(board)));
    return { made: { ...this.value, boards } };
  }
}

/** The boards that the player has made or kept. */
export const madeBoardsOf = onDemand(
  ({ sync }) => new BoardShelf(sync, 'made-boards', madeBoardsFormat, NO_MADE_BOARDS),
);

/** Takes up the boards of a journal, unless they have been changed since. */
export async function restoreBoards(store: StoreRoot, data: unknown): Promise<void> {
  const unsaved = readVersioned(madeBoardsFormat, data);
  if (typeof unsaved === 'string') return;
  void (await madeBoardsOf(store)).edit((made) => {
    const all = [...unsaved.boards, ...made.boards].sort((a, b) => b.changedAt - a.changedAt);
    return { ...made, open: unsaved.open, boards: firstOfEach(all, ({ id }) => id) };
  });
}

export const hasRoomFor = ({ value: { boards } }: BoardShelf, id: string): boolean =>
  boards.length < MAX_MADE_BOARDS || boards.some((board) => board.id === id);

export function keepBoard(shelf: BoardShelf, board: Omit<KeptBoard, 'changedAt'>): void {
  const kept = { ...board, changedAt: Date.now() };
  void shelf.edit((made) => ({
    ...made,
    boards: [kept, ...made.boards.filter(({ id }) => id !== kept.id)],
  }));
}

export function dropBoard(shelf: BoardShelf, dropped: string): void {
  void shelf.edit((made) => ({ ...made, boards: made.boards.filter(({ id }) => id !== dropped) }));
}

/** An id that no board has opens an empty one. */
export function openInEditor(shelf: BoardShelf, open: string): void {
  void shelf.edit((made) => ({ ...made, open }));
}

import { msg } from '@lit/localize';
import keptIcon from 'icon:bookmark-check';
import keepIcon from 'icon:bookmark-plus';
import changeIcon from 'icon:pencil';
import { hashOf } from '../../core/hash';
import { randomId } from '../../core/random';
import type { Draft } from '../../games/link/made/draft';
import type { GameStore } from '../../store/game-store';
import { type BoardShelf, hasRoomFor, keepBoard, openInEditor } from '../../store/made-boards';
import { leaveFor } from '../../ui/kit/navigation';
import type { Action } from '../../ui/kit/parts/action';
import { EDITOR, WORKSHOP } from './addresses';

export const titleOf = ({ title }: Pick<Draft, 'title'>): string =>
  title.trim() || msg('Untitled board');

/** Once it is kept, or if there is no room, the button leads to the list. */
export function keepAction(
  shelf: BoardShelf,
  { code, draft }: { code: string; draft: Draft },
  then?: () => void,
): Action {
  const id = hashOf(code);
  const isKept = shelf.value.boards.some((board) => board.code === code);
  if (isKept || !hasRoomFor(shelf, id))
    return {
      label: isKept ? msg('Kept') : msg('My boards'),
      icon: keptIcon,
      run: () => leaveFor(WORKSHOP),
    };
  const run = (): void => {
    keepBoard(shelf, { id, code, draft });
    then?.();
  };
  return { label: msg('Keep'), icon: keepIcon, run };
}

/** It is changed as a copy of the player's own. That gives no unread message away. */
export function changeAction(
  shelf: BoardShelf,
  store: GameStore,
  original: Draft,
  isRead = false,
): Action {
  const draft = isRead ? original : { ...original, message: '' };
  const run = (): void => {
    const id = randomId(store.platform.random);
    if (!hasRoomFor(shelf, id)) return leaveFor(WORKSHOP);
    keepBoard(shelf, { id, draft });
    openInEditor(shelf, id);
    leaveFor(EDITOR);
  };
  return { label: msg('Change it'), icon: changeIcon, run };
}

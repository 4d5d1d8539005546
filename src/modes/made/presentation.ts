import { msg } from '@lit/localize';
import letterUrl from 'drawing:love-letter';
import editIcon from 'icon:pencil';
import { html, nothing } from 'lit';
import { readMadeBoard } from '../../games/link/made/made-link';
import { madeBoardsOf } from '../../store/made-boards';
import { leaveFor } from '../../ui/kit/navigation';
import type { Action } from '../../ui/kit/parts/action';
import type { Services } from '../../ui/kit/services';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import { relaxedPresentation } from '../../ui/play/link/relaxed-presentation';
import { startAgainAction } from '../../ui/play/result-parts';
import { EDITOR, WORKSHOP } from './addresses';
import './editor/board-editor';
import { changeAction, keepAction } from './keeping';
import './made-invitation';
import './maker-message';
import { type MadeSetup, madeMode } from './rules';
import './workshop-screen';

export { madeBoardsOf };

export async function madePresentation({ store }: Services): Promise<LinkPresentation<MadeSetup>> {
  const shelf = await madeBoardsOf(store);
  const toEditor = (): Action => ({
    label: msg('Back to the editor'),
    icon: editIcon,
    run: () => leaveFor(EDITOR),
  });
  return relaxedPresentation<MadeSetup>(madeMode, {
    setupAddress: WORKSHOP,
    ownScreenAction: ({ isTrial }) => (isTrial ? toEditor() : undefined),
    heading: ({ title, isTrial }) =>
      title || (isTrial ? msg('Make a board') : msg('A board for you')),
    result({ match: { setup, position } }, controls) {
      const made = readMadeBoard(setup.code);
      const again = { ...startAgainAction(controls), run: () => controls.startSameAgain() };
      const message = position.status === 'won' && setup.message;
      const isFriends = !setup.isTrial && 'draft' in made;
      return {
        ...(message && { emblem: letterUrl }),
        details: message ? html`<maker-message .text=${message}></maker-message>` : nothing,
        primary: setup.isTrial ? toEditor() : again,
        actions: isFriends
          ? [
              keepAction(shelf, made, () => store.changed.emit()),
              changeAction(shelf, store, made.draft, position.status === 'won'),
            ]
          : [],
      };
    },
  });
}

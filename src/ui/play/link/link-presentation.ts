import { html } from 'lit';
import { facesOn } from '../../../games/link/board/board';
import { parseBoard } from '../../../games/link/board/notation';
import type { LinkMode } from '../../../games/link/play/link-mode';
import type { LinkSetup, LinkState } from '../../../games/link/play/state';
import type { LinkParts, LinkPresentation } from './link-parts';
import './link-screen';
import { linkSheets } from './link-sheets';

export function linkPresentation<Setup extends LinkSetup, State extends LinkState>(
  mode: LinkMode<Setup, State>,
  parts: LinkParts<Setup, State>,
): LinkPresentation<Setup, State> {
  return {
    ...parts,
    mode,
    pictures: (setup) => setup.pictures,
    faces: (setup) => facesOn(parseBoard(setup.board)),
    isSent: parts.hasRival,
    isUnhurried: ({ state }) => !parts.hasRival && state.deadline.own === Infinity,
    screen: (match, pictures, isCalm) =>
      html`<link-screen
        .match=${match}
        .pictures=${pictures}
        .parts=${parts}
        ?calm=${isCalm}
      ></link-screen>`,
    sheets: linkSheets(mode, parts.sheets),
  };
}

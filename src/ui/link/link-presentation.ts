import { type TemplateResult, html } from 'lit';
import { faceOf } from '../../games/link/board/board';
import { parseBoard } from '../../games/link/board/notation';
import type { LinkMatch, LinkMode } from '../../games/link/play/link-mode';
import type { LinkMove, LinkSetup, LinkState } from '../../games/link/play/state';
import type { Presentation } from '../play/presentation';
import './link-screen';
import type { LinkSheetParts } from './link-sheets';

export type LinkPresentation<Setup> = Presentation<Setup, LinkState, LinkMove>;

type Passed = 'setupAddress' | 'refuse' | 'arrival' | 'offer' | 'background';

/** What a Link mode has to say for itself; the rest is shared. */
export interface LinkParts<Setup> extends Pick<LinkPresentation<Setup>, Passed> {
  heading(setup: Setup): string;
  /** A line that is shown until the first pair. */
  opening?(setup: Setup): string | undefined;
  /** Takes the place of the usual bar. */
  bar?(match: LinkMatch<Setup>): TemplateResult;
  /** Stands under the heading. */
  detail(match: LinkMatch<Setup>, isTurned: boolean): unknown;
  sheets(): LinkSheetParts<Setup> | Promise<LinkSheetParts<Setup>>;
}

export function linkPresentation<Setup extends LinkSetup>(
  mode: LinkMode<Setup>,
  parts: LinkParts<Setup>,
): LinkPresentation<Setup> {
  return {
    ...parts,
    mode,
    pictures: (setup) => setup.pictures,
    faces: (setup) => Math.max(...parseBoard(setup.board).cells.map(faceOf)) + 1,

    screen: (match, pictures) => html`
      <link-screen
        .match=${match}
        .pictures=${pictures}
        heading=${parts.heading(match.setup)}
        .opening=${parts.opening?.(match.setup)}
        .bar=${parts.bar?.(match)}
        .detail=${(isTurned: boolean) => parts.detail(match, isTurned)}
      ></link-screen>
    `,

    async sheets() {
      const [{ linkSheets }, own] = await Promise.all([import('./link-sheets'), parts.sheets()]);
      return linkSheets(mode, own);
    },
  };
}

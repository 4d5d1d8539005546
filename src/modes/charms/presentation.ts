import { html } from 'lit';
import { range } from '../../core/lists';
import type { RunMove, RunSetup, RunState } from '../../games/link/charms/state';
import { backgroundStyle } from '../../ui/kit/look/backgrounds';
import type { Services } from '../../ui/kit/services';
import { linkFaultInWords } from '../../ui/kit/words/link-faults';
import type { Presentation } from '../../ui/play/presentation';
import './charms-setup';
import './play/charms-screen';
import { charmsMode } from './rules';
import { charmsSheets } from './sheets';

export { cleanRunCode } from './sent-run';

/** With the top rank's, and a guardian's on top. */
const MOST_FACES = 13;

export function charmsPresentation({
  store,
  thinker,
}: Services): Presentation<RunSetup, RunState, RunMove> {
  thinker.preload();
  return {
    mode: charmsMode,
    // A whole code has a screen of its own.
    refuse: (variant) => (variant ? linkFaultInWords('cut') : undefined),
    pictures: ({ pictures }) => pictures,
    faces: () => range(MOST_FACES),
    table: () => backgroundStyle('stars'),
    screen: (match, pictures) =>
      html`<charms-screen .match=${match} .pictures=${pictures}></charms-screen>`,
    sheets: charmsSheets(store),
  };
}

import { html } from 'lit';
import type { RunMove, RunSetup, RunState } from '../../games/link/charms/state';
import { backgroundStyle } from '../../ui/kit/look/backgrounds';
import type { Services } from '../../ui/kit/services';
import type { Presentation } from '../../ui/play/presentation';
import './charms-setup';
import './play/charms-screen';
import { charmsMode } from './rules';
import { charmsSheets } from './sheets';
import { runLinkFaultInWords } from './words/run-words';

export { cleanRunCode } from './sent-run';

export function charmsPresentation({
  store,
  thinker,
}: Services): Presentation<RunSetup, RunState, RunMove> {
  thinker.preload();
  return {
    mode: charmsMode,
    // A whole code has a screen of its own.
    refuse: (variant) => (variant ? runLinkFaultInWords('cut') : undefined),
    pictures: ({ pictures }) => pictures,
    table: () => backgroundStyle('stars'),
    screen: (match, pictures) =>
      html`<charms-screen .match=${match} .pictures=${pictures}></charms-screen>`,
    sheets: charmsSheets(store),
  };
}

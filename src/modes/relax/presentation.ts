import { msg } from '@lit/localize';
import nextIcon from 'icon:arrow-right';
import { nothing } from 'lit';
import type { LinkMove, LinkState } from '../../games/link/play/state';
import { landscapeOf } from '../../ui/album/landscapes';
import type { Services } from '../../ui/kit/services';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import { linkPresentation } from '../../ui/play/link/link-presentation';
import { hintTool, undoTool } from '../../ui/play/link/link-tools';
import type { Sheets } from '../../ui/play/presentation';
import { optionsAction } from '../../ui/play/result-parts';
import { relaxOnScreen } from './mode-on-screen';
import './relax-setup';
import type { RelaxSetup } from './rules';
import { sceneryOf } from './scenery';

const SETUP_ADDRESS = '#/setup/relax';

/** They have no word on help, no figures and no challenge. */
const sheets: Sheets<RelaxSetup, LinkState, LinkMove> = {
  pauseActions: () => [optionsAction(SETUP_ADDRESS)],
  result: (_, controls) => ({
    title: msg('Board cleared'),
    stats: [],
    isDocked: true,
    primary: {
      label: msg('Start the next picture'),
      icon: nextIcon,
      run: () => controls.startAgain(),
    },
    actions: [optionsAction(SETUP_ADDRESS)],
  }),
};

export function relaxPresentation({ store }: Services): LinkPresentation<RelaxSetup> {
  const presentation = linkPresentation(relaxOnScreen(store), {
    isGentle: true,
    table: ({ picture }) => {
      const { shade } = landscapeOf(picture);
      return `--table-deep: ${shade}; --table: linear-gradient(${shade} 0 0)`;
    },
    scenery: ({ picture }) => sceneryOf(picture),
    heading: () => msg('Relax'),
    detail: () => nothing,
    bar: () => nothing,
    opening: ({ picture }) =>
      picture === 0 ? msg('Link equal tiles to uncover the picture.') : undefined,
    tools: (controller) => [undoTool(controller), { ...hintTool(controller), isHelp: false }],
    sheets: {},
  });
  return { ...presentation, sheets };
}

import { msg } from '@lit/localize';
import type { Services } from '../../ui/kit/services';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import { relaxedPresentation } from '../../ui/play/link/relaxed-presentation';
import { optionsAction } from '../../ui/play/result-parts';
import './free-setup';
import { type FreeSetup, freeMode } from './rules';

const SETUP_ADDRESS = '#/setup/free';

export function freePresentation({ thinker }: Services): LinkPresentation<FreeSetup> {
  return relaxedPresentation(freeMode(thinker), {
    setupAddress: SETUP_ADDRESS,
    ownScreenAction: () => optionsAction(SETUP_ADDRESS),
    heading: () => msg('Free play'),
  });
}

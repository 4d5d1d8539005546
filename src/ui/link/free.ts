import { msg } from '@lit/localize';
import { freePlay } from '../../games/link/modes/free';
import { optionsAction } from '../play/result-parts';
import { linkPresentation } from './link-presentation';

const SETUP_ADDRESS = '#/setup/free';

export const freePresentation = linkPresentation(freePlay, {
  setupAddress: SETUP_ADDRESS,
  door: () => optionsAction(SETUP_ADDRESS),
  trim: () => ({ heading: msg('Free play') }),
});

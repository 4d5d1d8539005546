import { msg } from '@lit/localize';
import { FACES_PER_SET } from '../../core/pictures';
import { freeMode } from './rules';
import { store } from '../../ui/base/store';
import { optionsAction } from '../../ui/play/result-parts';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';

const SETUP_ADDRESS = '#/setup/free';

export const freePlay = freeMode((options, seed) =>
  store.platform.adviser.ask('dealFreeBoard', options, FACES_PER_SET, seed),
);

export const freePresentation = relaxedPresentation(freePlay, {
  setupAddress: SETUP_ADDRESS,
  door: () => optionsAction(SETUP_ADDRESS),
  trim: () => ({ heading: msg('Free play') }),
});

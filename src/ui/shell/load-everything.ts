import { PICTURE_FILES } from '../../core/pictures';
import type { Services } from '../kit/services';
import { loadPictures } from '../kit/look/pictures';
import { routesOf } from './routes';

/** Into this page, because this release's files are gone once a new one has taken over. */
export async function loadEverything(services: Services): Promise<void> {
  const { logError } = services.store.platform;
  const loaders = [
    // No game can pause or end without these.
    () => import('../play/game-sheets'),
    () => import('../album/album-notice'),
    () => import('../kit/device/sounds'),
    () => import('../../games/link/board/blocked-route'),
    ...routesOf(services.modes).map((route) => () => route.load?.(services)),
    () => Promise.all(PICTURE_FILES.map((file) => loadPictures(file, logError))),
    ...services.modes.map((mode) => async () => (await mode.presentation(services)).sheets()),
    async () => (await import('../board/painter-link')).preparePainter(logError),
    () => import('../painter/painter'),
    () => import('../play/play-screen'),
    () => import('./chosen-look'),
    () => import('./clean-address'),
    () => import('../kit/words/translator'),
    () => import('../kit/parts/reload-button'),
    () => import('../play/background-sheet'),
    () => import('../play/link/combo-meter'),
    () => import('../play/link/coach'),
    () => import('../play/link/watch-screen'),
    () => import('../play/link/challenge-sheet'),
  ];
  // One at a time, so that a game in play keeps its frames.
  for (const load of loaders) await load()?.catch(logError);
}

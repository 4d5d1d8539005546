import type { GameStore } from '../../../store/game-store';
import type { FeedbackName } from './sounds';

export type { FeedbackName };

/** Sounds and vibrations are a courtesy, so the first board does not wait for their code. */
export function giveFeedback(store: GameStore, name: FeedbackName, rise = 0): void {
  import('./sounds')
    .then(({ playFeedback }) => playFeedback(store, name, rise))
    .catch(store.platform.logError);
}

import type { GameStore } from '../../store/game-store';

/** The app's one store. It is provided before any element is made. */
export let store: GameStore;

export function provideStore(gameStore: GameStore): void {
  store = gameStore;
}

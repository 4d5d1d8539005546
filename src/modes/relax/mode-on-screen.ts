import type { LinkMode } from '../../games/link/play/link-mode';
import type { GameStore } from '../../store/game-store';
import { roomInPlay } from '../../ui/play/board-room';
import { boardFitting } from './board-size';
import { picturesUncovered } from './progress';
import { type RelaxSetup, relaxMode } from './rules';

/** Relax, with boards that fit this screen and pictures that this player has not uncovered. */
export const relaxOnScreen = (store: GameStore): LinkMode<RelaxSetup> =>
  relaxMode({
    boardFor: (tiles) => boardFitting(roomInPlay(), tiles),
    nextPicture: () => picturesUncovered(store.records),
  });

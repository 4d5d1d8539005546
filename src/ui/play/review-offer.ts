import { msg } from '@lit/localize';
import reviewIcon from 'icon:history';
import { hashOf } from '../../core/hash';
import { MOST_REVIEWED_MOVES } from '../../games/link/play/state';
import type { GameStore } from '../../store/game-store';
import { addressChanged, currentAddress, goTo } from '../kit/navigation';
import { type Action, countsAsHelp } from '../kit/parts/action';
import { type PlayedBoard, REVIEW_ADDRESS } from './link/played-board';

/** Keeps a result's board, and answers with the way to its review. No first board waits for that code. */
export function offerReview(
  store: GameStore,
  occasion: string,
  played: PlayedBoard,
): (() => Action) | undefined {
  const { run } = played.position;
  if (run.elapsed === 0 || run.moves.length > MOST_REVIEWED_MOVES) return undefined;
  const id = hashOf(occasion);
  const kept = import('./link/keep-tape')
    .then(({ keepTape }) => keepTape(store, id, played))
    .catch(store.platform.logError);
  return () => ({
    label: msg('Review'),
    note: played.comesAgain ? countsAsHelp() : played.warning,
    icon: reviewIcon,
    run: () => void kept.then(() => goTo(`${REVIEW_ADDRESS}/${id}`)),
  });
}

/** Calls back once the player is neither in Review nor back at this address. */
export function afterReview(address: string, goOn: () => void): void {
  const isLeft = (): boolean => !currentAddress().startsWith(REVIEW_ADDRESS);
  if (isLeft()) {
    goOn();
    return;
  }
  const stop = addressChanged.listen(() => {
    if (!isLeft()) return;
    stop();
    if (currentAddress() !== address) goOn();
  });
}

import { msg, str } from '@lit/localize';
import { cellAt, faceOf } from '../../games/link/board/board';
import { type LinkState, pairsPlayed } from '../../games/link/play/state';
import { announce } from '../base/announcer';
import { cue } from '../base/feedback';
import type { Pictures } from '../base/pictures';
import type { BoardGrid } from './board-grid';

/** Shows, sounds and speaks the pair that led to `state`. A combo and a last pair get more. */
export function celebrateClear(
  grid: BoardGrid,
  pictures: Pictures,
  state: LinkState,
  { isScored = true } = {},
): void {
  const step = pairsPlayed(state).at(-1);
  if (!step) return;
  const {
    before,
    move: { pair },
    points,
  } = step;
  const { tilesLeft, combo } = state;
  const isLast = tilesLeft === 0;
  const isCombo = combo.length > 1;

  const gain = isCombo ? `×${combo.length} +${points}` : `+${points}`;
  const flourish = isLast ? 'last' : isCombo ? 'combo' : 'match';
  grid.showClear({ before, pair, flourish, caption: isScored ? gain : undefined });
  cue(isLast ? 'lastPair' : 'match', combo.length - 1);
  const name = pictures.name(faceOf(cellAt(before, pair[0])));
  announce(isLast ? msg('Board cleared') : msg(str`${name} linked. ${tilesLeft} tiles left.`));
}

import { msg, str } from '@lit/localize';
import {
  type Cell,
  faceOf,
  fuseOf,
  hasFuse,
  isFaceDown,
  isFrozen,
  isKey,
  isLocked,
} from '../../games/link/board/board';
import type { Pictures } from '../base/pictures';

export const faceName = (tile: Cell, pictures: Pictures): string =>
  isKey(tile) ? msg('Key') : pictures.name(faceOf(tile));

/** What a tile that is not chosen is seen to be. */
export const seenName = (tile: Cell, pictures: Pictures): string =>
  isFaceDown(tile) ? msg('Face down') : faceName(tile, pictures);

/** What a tile's label says after its position. */
export function remarkOn(tile: Cell, isHinted: boolean): string | undefined {
  if (isFrozen(tile)) return msg('frozen');
  if (isLocked(tile)) return msg('locked');
  const pairs = fuseOf(tile);
  if (hasFuse(tile)) return isHinted ? msg(str`fuse ${pairs}, hint`) : msg(str`fuse ${pairs}`);
  return isHinted ? msg('hint') : undefined;
}

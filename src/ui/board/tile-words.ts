import { msg, str } from '@lit/localize';
import {
  type Board,
  type Cell,
  faceOf,
  fuseOf,
  hasFuse,
  isFaceDown,
  isFrozen,
  isKey,
  isLocked,
  isTile,
} from '../../games/link/board/board';
import type { Pictures } from '../kit/look/pictures';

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

/** The faces of the mahjong set whose four tiles each have a drawing of their own. */
const [FLOWER, SEASON] = [3, 7];

/** Tells of the tiles on this board that match although they look different, if it has any. */
export function likeFacesInWords({ cells }: Board, pictures: Pictures): string | undefined {
  const [hasFlowers, hasSeasons] = [FLOWER, SEASON].map(
    (face) =>
      pictures.pictureOf(face, 0) !== pictures.pictureOf(face, 1) &&
      cells.some((cell) => isTile(cell) && faceOf(cell) === face),
  );
  if (hasFlowers && hasSeasons) return msg('All flowers match, and all seasons.');
  if (hasFlowers) return msg('All flowers match.');
  return hasSeasons ? msg('All seasons match.') : undefined;
}

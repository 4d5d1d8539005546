import { svgDocument } from '../drawings.ts';
import { pictureNames } from '../names.ts';
import type { PictureFile } from '../picture-file.ts';
import { placed } from './ink.ts';
import { TILES, type Tile } from './tiles.ts';

/** Nine dots need the whole height of a tile. */
const SHARE_OF_CELL = 0.84;

/** A corner index moves the drawing down and to the right, and makes it a little smaller. */
function drawTile({ index }: Tile, drawing: string, hasIndex: boolean): string {
  const body =
    hasIndex && index
      ? placed(drawing, [64, 53], 0, 0.94) + placed(index, [17, 22])
      : placed(drawing, [50, 50]);
  return svgDocument('0 0 100 100', body);
}

/** The 36 faces, and after them the other three flowers and seasons. */
export function buildMahjongFile(hasIndex: boolean): PictureFile {
  const pictures = [
    ...TILES.flatMap((tile) => tile.drawings.slice(0, 1).map((drawing) => ({ tile, drawing }))),
    ...TILES.flatMap((tile) => tile.drawings.slice(1).map((drawing) => ({ tile, drawing }))),
  ];
  return {
    set: 'mahjong',
    drawings: pictures.map(({ tile, drawing }) => drawTile(tile, drawing, hasIndex)),
    names: pictureNames('en').mahjong,
    tints: pictures.map(({ tile }) => tile.tint),
    copies: TILES.map((tile) => pictures.flatMap((each, at) => (each.tile === tile ? at : []))),
    share: SHARE_OF_CELL,
    isInked: true,
  };
}

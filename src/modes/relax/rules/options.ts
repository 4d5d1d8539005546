import * as v from 'valibot';
import { PICTURE_SETS, type PictureSet } from '../../../core/pictures';
import { eachOrDefault } from '../../../core/schemas';

export const TILE_SIZES = ['medium', 'large', 'huge'] as const;

export type TileSize = (typeof TILE_SIZES)[number];

interface RelaxOptions {
  readonly tiles: TileSize;
  readonly pictures: PictureSet;
}

export const relaxOptionsIn = eachOrDefault<RelaxOptions>(
  { tiles: v.picklist(TILE_SIZES), pictures: v.picklist(PICTURE_SETS) },
  { tiles: 'large', pictures: 'animals' },
);

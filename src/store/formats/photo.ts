import * as v from 'valibot';
import { type Format, latestVersion } from '../../core/format';
import { MAX_NAME_LENGTH } from '../../core/names';
import { FACES_PER_SET } from '../../core/pictures';
import { shortText, wholeNumber } from '../../core/schemas';

export const MAX_PHOTO_TILES = FACES_PER_SET;

/** What is refused before it is decoded. A 108-megapixel phone is within both. */
export const PHOTO_LIMITS = { bytes: 50_000_000, pixels: 120_000_000 };

/** Both for the file and for all that it unpacks to. */
export const MAX_ARCHIVE_BYTES = 60_000_000;

/** The scaled copy that is stored has at most this area and this long a side. */
export const COPY_LIMITS = { pixels: 2_000_000, side: 4096 };

const length = wholeNumber(1, COPY_LIMITS.side);
const offset = wholeNumber(0, COPY_LIMITS.side);
const bytes = v.custom<Uint8Array<ArrayBuffer>>((data) => data instanceof Uint8Array);

/** An id is also a file's name in an archive. */
const photoIdSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{1,20}$/));

/** What a tile takes along to another phone. */
export const sentTileSchema = v.object({
  id: photoIdSchema,
  photo: photoIdSchema,
  name: shortText(MAX_NAME_LENGTH),
  frame: v.object({ left: offset, top: offset, side: length }),
});

const tileSchema = v.object({
  ...sentTileSchema.entries,
  version: v.number(),
  /** The face that it stands for. Its colour, and its name until it has one, follow from that. */
  slot: wholeNumber(0, MAX_PHOTO_TILES - 1),
  /** The size of the stored photo. */
  size: v.object({ width: length, height: length }),
  /** The framed square, as a JPEG. */
  image: bytes,
  /** The same in a few pixels, by which look-alikes are found. */
  thumb: bytes,
});

export type SentTile = v.InferOutput<typeof sentTileSchema>;
export type PhotoTile = v.InferOutput<typeof tileSchema>;

export const photoTileFormat: Format<PhotoTile> = { upgrades: [], schema: tileSchema };

export const PHOTO_TILE_VERSION = latestVersion(photoTileFormat.upgrades);

export const storedPhotoSchema = bytes;

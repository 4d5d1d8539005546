import { msg, str } from '@lit/localize';
import { FACES_PER_SET } from '../../../core/pictures';
import type { PhotoTile } from '../../../store/formats/photo';
import type { GameStore } from '../../../store/game-store';
import { type Photos, photosOf } from '../../../store/photos';
import type { Pictures } from './picture-set';

/** Turning by this many degrees each time keeps any first few hues far apart. */
const GOLDEN_ANGLE = 137.5;
const LIGHTNESS = [46, 62, 34];

const urls = new Map<PhotoTile, string>();

/** Each slot's own colour. Slots that are 8, 13 or 21 apart have near hues, and so differ in lightness. */
export const colourOf = ({ slot }: PhotoTile): string =>
  `hsl(${(205 + slot * GOLDEN_ANGLE) % 360} 78% ${LIGHTNESS[Math.floor(slot / 8) % LIGHTNESS.length] ?? 0}%)`;

export function urlOfTile(tile: PhotoTile): string {
  const url = urls.get(tile) ?? URL.createObjectURL(new Blob([tile.image], { type: 'image/jpeg' }));
  urls.set(tile, url);
  return url;
}

export const plainNameOf = ({ slot }: PhotoTile): string => msg(str`Photo ${slot + 1}`);

/** Tiles with one name must match, so a name that is used twice gets the tile's number. */
export function nameOf(tile: PhotoTile, tiles: readonly PhotoTile[]): string {
  if (!tile.name) return plainNameOf(tile);
  const isShared = tiles.some((other) => other !== tile && other.name === tile.name);
  return isShared ? `${tile.name} ${tile.slot + 1}` : tile.name;
}

/** Shows the photos as a picture set, now and whenever they change. */
export async function watchPhotos(
  store: GameStore,
  borrowed: Pictures,
  show: (pictures: Pictures) => void,
): Promise<void> {
  const photos = await photosOf(store);
  const update = (): void => {
    for (const [tile, url] of urls)
      if (!photos.tiles.includes(tile) && urls.delete(tile)) URL.revokeObjectURL(url);
    show(picturesOf(photos, borrowed, new Map(photos.tiles.map((tile) => [tile.slot, tile]))));
  };
  photos.changed.listen(update);
  update();
}

/**
 * Each face has a slot, and those whose slots are empty share out the tiles that are left. Most games
 * deal only a set's first faces, so the slots begin at a place that differs with the faces.
 */
function tilesFor(faces: readonly number[], tiles: readonly PhotoTile[]): Map<number, PhotoTile> {
  const first = faces.reduce((sum, face) => sum + face, 0);
  const slotOf = (face: number): number => (first + face) % FACES_PER_SET;
  const spare = tiles.filter(({ slot }) => !faces.map(slotOf).includes(slot));
  return new Map(
    faces.flatMap((face) => {
      const tile = tiles.find(({ slot }) => slot === slotOf(face)) ?? spare.shift();
      return tile ? [[face, tile] as const] : [];
    }),
  );
}

function picturesOf(
  photos: Photos,
  borrowed: Pictures,
  byFace: ReadonlyMap<number, PhotoTile>,
): Pictures {
  const { tiles } = photos;
  const either =
    <Value>(own: (tile: PhotoTile) => Value, other: (face: number) => Value) =>
    (face: number): Value => {
      const tile = byFace.get(face);
      return tile ? own(tile) : other(face);
    };
  // A board is drawn afresh whenever its set is another object.
  const dealt = new Map<string, Pictures>();
  return {
    ...borrowed,
    name: either(
      (tile) => nameOf(tile, tiles),
      (face) => borrowed.name(face),
    ),
    url: either(urlOfTile, (face) => borrowed.url(face)),
    tint: either(colourOf, (face) => borrowed.tint(face)),
    own: {
      count: tiles.length,
      frameOf: either<string | undefined>(colourOf, () => undefined),
      dealtTo(faces) {
        const sorted = [...new Set(faces)].sort((a, b) => a - b);
        const pictures =
          dealt.get(sorted.join()) ?? picturesOf(photos, borrowed, tilesFor(sorted, tiles));
        dealt.set(sorted.join(), pictures);
        return pictures;
      },
      async whole(number) {
        const ids = [...new Set(tiles.map(({ photo }) => photo))];
        const id = ids[number % ids.length];
        const bytes = id === undefined ? undefined : await photos.whole(id);
        return bytes && new Blob([bytes], { type: 'image/jpeg' });
      },
    },
  };
}

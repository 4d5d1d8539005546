import sharp from 'sharp';
import { distance, fromBytes, oklab, type Triple } from './colour.ts';
import { faceDrawing } from './faces.ts';
import { tileImage } from './tile-image.ts';
import { VISIONS, seenWith, type Vision } from './visions.ts';

/** A glance takes in masses of colour and misses detail, so a tile is reduced to this width. */
const GLANCE_PX = 14;

/** What a glance at an untinted tile takes in, as Oklab pixels. */
export type Glance = Readonly<Record<Vision, readonly Triple[]>>;

export interface FacePair {
  readonly faces: readonly [string, string];
  /** 0 for the same picture, 100 for black against white. */
  readonly difference: number;
}

export async function glanceAt(face: string): Promise<Glance> {
  const tile = sharp(await tileImage(faceDrawing(face)));
  const pixels = fromBytes(await tile.resize(GLANCE_PX).removeAlpha().raw().toBuffer());
  const views = VISIONS.map((vision) => [
    vision,
    pixels.map((light) => oklab(seenWith(vision, light))),
  ]);
  return Object.fromEntries(views) as Glance;
}

/** The root mean square of the pixels' distances, for the vision that sees the least of it. */
export function difference(a: Glance, b: Glance, visions: readonly Vision[] = VISIONS): number {
  const differences = visions.map((vision) => {
    const distances = a[vision].map((pixel, index) => distance(pixel, b[vision][index] ?? pixel));
    return (100 * Math.hypot(...distances)) / GLANCE_PX;
  });
  return Math.min(...differences);
}

/** Every pair of these faces, the most alike first. */
export async function comparePairs(
  faces: readonly string[],
  visions: readonly Vision[] = VISIONS,
): Promise<FacePair[]> {
  const seen = await Promise.all(
    faces.map(async (face) => ({ face, glance: await glanceAt(face) })),
  );
  return seen
    .flatMap((a, index) =>
      seen.slice(index + 1).map((b): FacePair => ({
        faces: [a.face, b.face],
        difference: difference(a.glance, b.glance, visions),
      })),
    )
    .sort((a, b) => a.difference - b.difference);
}

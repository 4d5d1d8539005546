import { readFileSync } from 'node:fs';

const TINTS = JSON.parse(readFileSync(new URL('tints.json', import.meta.url), 'utf8')) as Record<
  string,
  string
>;

/** The tint of the tile that shows this face. */
export function pictureTint(face: string): string {
  const tint = TINTS[face];
  if (tint === undefined) throw new Error(`"${face}" has no tint. Run npm run pictures:sheets`);
  return tint;
}

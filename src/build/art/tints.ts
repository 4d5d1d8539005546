import { readFileSync } from 'node:fs';

const TINTS = JSON.parse(readFileSync(new URL('tints.json', import.meta.url), 'utf8')) as Record<
  string,
  string
>;

/** The tint of the tile that shows the Noto emoji with this name. */
export function pictureTint(notoName: string): string {
  const tint = TINTS[notoName];
  if (tint === undefined) throw new Error(`"${notoName}" has no tint. Run npm run pictures:sheets`);
  return tint;
}

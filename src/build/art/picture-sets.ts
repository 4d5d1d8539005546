import { LANGUAGES } from '../../locales/languages.ts';
import { emojiDrawing } from './drawings.ts';
import { FACES } from './faces.ts';
import { pictureName } from './names.ts';
import type { PictureFile, ThemedSet } from './picture-file.ts';
import { pictureTint } from './tints.ts';

/** A whole set, or its first `count` faces. */
export function buildPictureFile(set: ThemedSet, count?: number): PictureFile {
  const faces = FACES[set].slice(0, count);
  const names = LANGUAGES.map((language) => [
    language,
    faces.map((face) => pictureName(face, language)),
  ]);
  return {
    drawings: faces.map(emojiDrawing),
    names: Object.fromEntries(names) as PictureFile['names'],
    tints: faces.map(pictureTint),
  };
}

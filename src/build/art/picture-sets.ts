import { LANGUAGES } from '../../locales/languages.ts';
import { emojiDrawing } from './drawings.ts';
import { FACES } from './faces.ts';
import { pictureName } from './names.ts';
import type { PictureFile, ThemedSet } from './picture-file.ts';

export function buildPictureFile(set: ThemedSet): PictureFile {
  const names = LANGUAGES.map((language) => [
    language,
    FACES[set].map((face) => pictureName(face, language)),
  ]);
  return {
    drawings: FACES[set].map(emojiDrawing),
    names: Object.fromEntries(names) as PictureFile['names'],
  };
}

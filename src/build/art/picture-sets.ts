import { emojiDrawing } from './drawings.ts';
import { FACES } from './faces.ts';
import { pictureName } from './names.ts';
import type { NameLanguage, PictureFile, ThemedSet } from './picture-file.ts';

export function buildPictureFile(set: ThemedSet): PictureFile {
  const namesIn = (language: NameLanguage): string[] =>
    FACES[set].map((face) => pictureName(face, language));
  return {
    drawings: FACES[set].map(emojiDrawing),
    names: { en: namesIn('en'), 'zh-Hans': namesIn('zh-Hans'), 'zh-Hant': namesIn('zh-Hant') },
  };
}

import { emojiDrawing } from './drawings';
import { FACES } from './faces';
import { pictureName } from './names';
import type { NameLanguage, PictureFile, ThemedSet } from './picture-file';

export function buildPictureFile(set: ThemedSet): PictureFile {
  const namesIn = (language: NameLanguage): string[] =>
    FACES[set].map((face) => pictureName(face, language));
  return {
    drawings: FACES[set].map(emojiDrawing),
    names: { en: namesIn('en'), 'zh-Hans': namesIn('zh-Hans'), 'zh-Hant': namesIn('zh-Hant') },
  };
}

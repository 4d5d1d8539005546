import { FACES, faceDrawing } from './faces.ts';
import { pictureNames } from './names.ts';
import type { PictureFile, ThemedSet } from './picture-file.ts';
import { pictureTint } from './tints.ts';

/** A whole set, or its first `count` faces. */
export function buildPictureFile(set: ThemedSet, count?: number): PictureFile {
  const faces = FACES[set].slice(0, count);
  return {
    set,
    drawings: faces.map(faceDrawing),
    names: pictureNames('en')[set].slice(0, count),
    tints: faces.map(pictureTint),
    isInked: set === 'bold',
  };
}

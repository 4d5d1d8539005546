import { msg, str } from '@lit/localize';
import pictureUrls from 'virtual:pictures';
import type { PictureFile } from '../../build/art/picture-file';
import { itemAt } from '../../core/lists';
import type { PictureSet } from '../../core/pictures';
import { Signal } from '../../core/signal';
import { language } from './locale';
import { store } from './store';

/** The faces of one set. */
export interface Pictures {
  url(face: number): string;
  name(face: number): string;
}

export const picturesLoaded = new Signal();

const letterOf = (face: number): string => String.fromCharCode('A'.charCodeAt(0) + face);

/** Black on ivory, for high contrast. They also stand in for a set that cannot be fetched. */
const LETTERS = picturesFrom(
  (face) =>
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">' +
    '<text x="50" y="83" text-anchor="middle" font-size="90" font-weight="700" ' +
    `font-family="Verdana,system-ui,sans-serif">${letterOf(face)}</text></svg>`,
  (face) => msg(str`Letter ${letterOf(face)}`),
);

const firstSet = document.querySelector('#first-pictures');
firstSet?.remove();

const loaded = new Map<PictureSet, Pictures>([['letters', LETTERS]]);
const fetching = new Map<PictureSet, Promise<void>>();

/** The set to show where a game asks for `set`: the player may keep one set everywhere. */
export function preferredSet(set: PictureSet): PictureSet {
  return store.settings.pictures === 'auto' ? set : store.settings.pictures;
}

/** A set, if it has arrived. If not, `picturesLoaded` will say when. */
export function picturesNow(set: PictureSet): Pictures | undefined {
  if (!loaded.has(set)) void loadPictures(set);
  return loaded.get(set);
}

/** Never fails. After a failed fetch, calling it again tries again. */
export async function loadPictures(set: PictureSet): Promise<void> {
  if (set === 'letters') return;
  if (!fetching.has(set)) {
    const arriving = fetchPictures(pictureUrls[set]).catch(() => {
      fetching.delete(set);
      return LETTERS;
    });
    const storing = arriving.then((pictures) => {
      loaded.set(set, pictures);
      picturesLoaded.emit();
    });
    fetching.set(set, storing);
  }
  await fetching.get(set);
}

async function fetchPictures(url: string | undefined): Promise<Pictures> {
  const json = url ? await (await fetch(url)).text() : firstSet?.textContent;
  const { drawings, names } = JSON.parse(json ?? '') as PictureFile;
  return picturesFrom(
    (face) => itemAt(drawings, face),
    (face) => itemAt(names[language()], face),
  );
}

function picturesFrom(drawing: (face: number) => string, name: Pictures['name']): Pictures {
  const urls: string[] = [];
  // Not blobs: making each one's address waits for another process.
  const url = (face: number): string =>
    (urls[face] ??= `data:image/svg+xml,${encodeURIComponent(drawing(face))}`);
  return { url, name };
}

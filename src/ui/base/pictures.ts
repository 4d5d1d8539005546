import { msg, str } from '@lit/localize';
import type { ReactiveControllerHost } from 'lit';
import pictureUrls from 'virtual:pictures';
import type { PictureFile } from '../../build/art/picture-file';
import {
  PAGE_PICTURES,
  PICTURE_SETS,
  type PictureSet,
  type PictureSetId,
} from '../../core/pictures';
import { isData } from '../../core/schemas';
import { Signal } from '../../core/signal';
import type { Settings } from '../../store/settings';
import type { Services } from './context';
import { language } from './locale';
import { Subscription } from './subscription';

/** The faces of one set. */
export interface Pictures {
  url(face: number): string;
  name(face: number): string;
  /** The colour at the foot of its tile. */
  tint(face: number): string;
}

const PLAIN_TINT = '#f1e9d2';

const picturesLoaded = new Signal();

const letterOf = (face: number): string => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[face] ?? String(face);
const letterName = (face: number): string => msg(str`Letter ${letterOf(face)}`);
const letterDrawing = (face: number): string =>
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">' +
  '<text x="50" y="83" text-anchor="middle" font-size="90" font-weight="700" ' +
  `font-family="Verdana,system-ui,sans-serif">${letterOf(face)}</text></svg>`;

/** Black on ivory, for high contrast. They also stand in for a picture that is missing. */
const LETTERS = picturesFrom(letterDrawing, letterName, []);

const pageData = document.querySelector('#first-pictures');
pageData?.remove();
const pagePictures = pageData && picturesIn(pageData.textContent);

const loaded = new Map<PictureSet, Pictures>([['letters', LETTERS]]);
const fetching = new Map<PictureSet, Promise<void>>();

/** Gives an element picture sets, and redraws it when one arrives. */
export class PictureSource {
  constructor(
    host: ReactiveControllerHost,
    private readonly services: Services,
  ) {
    new Subscription(host, () => picturesLoaded);
  }

  /** A set, if it has arrived. */
  get(set: PictureSet): Pictures | undefined {
    if (!loaded.has(set)) void loadPictures(set, this.services.store.platform.logError);
    return loaded.get(set);
  }

  /** The pictures for a game that asks for a set and uses its first `faces`, if they have arrived. */
  forGame(id: PictureSetId, faces?: number, mode?: string): Pictures | undefined {
    const set = setFor(this.services.store.settings, id, mode);
    return inPage(set, faces) ?? this.get(set);
  }

  async loadForGame(id: PictureSetId, faces?: number, mode?: string): Promise<void> {
    const { settings, platform } = this.services.store;
    const set = setFor(settings, id, mode);
    if (!inPage(set, faces)) await loadPictures(set, platform.logError);
  }
}

/**
 * The set that a game shows. One that is kept in the settings wins, unless the player has since
 * chosen another in this mode's options. A later release may have saved an unknown set.
 */
export function setFor(settings: Settings, id: PictureSetId, mode = ''): PictureSet {
  const { options, isEasyOnEyes } = settings;
  const pictures = isEasyOnEyes && settings.pictures !== 'letters' ? 'bold' : settings.pictures;
  const own = options[mode];
  const isOverruled = isData(own) && own.picturesInPlaceOf === pictures;
  if (pictures !== 'auto' && !isOverruled) return pictures;
  return PICTURE_SETS.find((set) => set === id) ?? PAGE_PICTURES.set;
}

function inPage(set: PictureSet, faces = Infinity): Pictures | null {
  if (faces === 0) return LETTERS;
  return set === PAGE_PICTURES.set && faces <= PAGE_PICTURES.faces ? pagePictures : null;
}

/** Never fails. After a failed fetch, calling it again tries again. */
export async function loadPictures(
  set: PictureSet,
  logError: (error: unknown) => void,
): Promise<void> {
  if (set === 'letters') return;
  if (!fetching.has(set)) {
    const arriving = fetchPictures(pictureUrls[set]).catch((error: unknown) => {
      logError(error);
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

async function fetchPictures(url: string): Promise<Pictures> {
  return picturesIn(await (await fetch(url)).text());
}

function picturesIn(json: string): Pictures {
  const { drawings, names, tints } = JSON.parse(json) as PictureFile;
  return picturesFrom(
    (face) => drawings[face] ?? letterDrawing(face),
    (face) => names[language()][face] ?? letterName(face),
    tints,
  );
}

function picturesFrom(
  drawing: (face: number) => string,
  name: Pictures['name'],
  tints: readonly string[],
): Pictures {
  const urls: string[] = [];
  // Older Firefox draws no picture on a canvas unless it states a size.
  const sized = (face: number): string =>
    drawing(face).replace('<svg', '$& width="128" height="128"');
  // Not blobs: making each one's address waits for another process.
  const url = (face: number): string =>
    (urls[face] ??= `data:image/svg+xml,${encodeURIComponent(sized(face))}`);
  return { url, name, tint: (face) => tints[face] ?? PLAIN_TINT };
}

import { msg, str } from '@lit/localize';
import type { ReactiveControllerHost } from 'lit';
import pictureUrls from 'virtual:pictures';
import type { PictureFile } from '../../../build/art/picture-file';
import {
  FACE_CHARACTERS,
  PAGE_PICTURES,
  PICTURE_SETS,
  type PictureFileId,
  type PictureSet,
  type PictureSetId,
} from '../../../core/pictures';
import { isData } from '../../../core/schemas';
import { Signal } from '../../../core/signal';
import type { Settings } from '../../../store/settings';
import type { Services } from '../services';
import { fetchJson } from '../fetch-json';
import { translatedPictureNames } from '../words/locale';
import { Subscription } from '../subscription';

/** The faces of one set. A picture has its face's number, unless it is a further drawing of one. */
export interface Pictures {
  name(face: number): string;
  pictureOf(face: number, copy: number): number;
  url(picture: number): string;
  /** The colour at the foot of its tile. */
  tint(picture: number): string;
  /** A picture's side, as a share of a cell's. */
  readonly share: number;
  /** Every picture has a dark edge of its own, and needs no contour. */
  readonly isInked: boolean;
}

const PLAIN_TINT = '#f1e9d2';
const USUAL_SHARE = 0.7;

const picturesLoaded = new Signal();

const letterOf = (face: number): string => FACE_CHARACTERS[face] ?? String(face);
const isDigit = (face: number): boolean => /\d/.test(letterOf(face));
const letterName = (face: number): string =>
  isDigit(face) ? msg(str`Digit ${letterOf(face)}`) : msg(str`Letter ${letterOf(face)}`);
/** Digits are white on black, or 0 would pass for O and 1 for I. */
const letterDrawing = (face: number): string =>
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">' +
  (isDigit(face) ? '<rect width="100" height="100" rx="20"/><text fill="#fff"' : '<text') +
  ' x="50" y="83" text-anchor="middle" font-size="90" font-weight="700" ' +
  `font-family="Verdana,system-ui,sans-serif">${letterOf(face)}</text></svg>`;

/** Black on ivory, for high contrast. They also stand in for a picture that is missing. */
const LETTERS = picturesFrom({ isInked: true });

const pageData = document.querySelector('#first-pictures');
pageData?.remove();
const pagePictures = pageData && picturesFrom(JSON.parse(pageData.textContent) as PictureFile);

const loaded = new Map<PictureFileId | 'letters', Pictures>([['letters', LETTERS]]);
const fetching = new Map<PictureFileId, Promise<void>>();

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
    const file = this.fileOf(set);
    if (!loaded.has(file)) void loadPictures(file, this.services.store.platform.logError);
    return loaded.get(file);
  }

  /** The pictures for a game that asks for a set and uses its first `faces`, if they have arrived. */
  forGame(id: PictureSetId, faces?: number, mode?: string): Pictures | undefined {
    const set = setFor(this.services.store.settings, id, mode);
    return inPage(set, faces) ?? this.get(set);
  }

  async loadForGame(id: PictureSetId, faces?: number, mode?: string): Promise<void> {
    const { settings, platform } = this.services.store;
    const set = setFor(settings, id, mode);
    if (!inPage(set, faces)) await loadPictures(this.fileOf(set), platform.logError);
  }

  private fileOf(set: PictureSet): PictureFileId | 'letters' {
    return set === 'mahjong' && !this.services.store.settings.hasCornerIndex
      ? 'mahjong-plain'
      : set;
  }
}

/**
 * The set that a game shows. One that is kept in the settings wins, unless the player has since
 * chosen another in this mode's options. A game that is named after its set gives that up only to
 * letters, which are an aid to seeing. A later release may have saved an unknown set.
 */
export function setFor({ options, pictures }: Settings, id: PictureSetId, mode = ''): PictureSet {
  const own = options[mode];
  const isOverruled = isData(own) && own.picturesInPlaceOf === pictures;
  const keepsOwn = id === mode && pictures !== 'letters';
  if (pictures !== 'auto' && !isOverruled && !keepsOwn) return pictures;
  return PICTURE_SETS.find((set) => set === id) ?? PAGE_PICTURES.set;
}

function inPage(set: PictureSet, faces = Infinity): Pictures | null {
  if (faces === 0) return LETTERS;
  return set === PAGE_PICTURES.set && faces <= PAGE_PICTURES.faces ? pagePictures : null;
}

/** Never fails. After a failed fetch, calling it again tries again. */
async function loadPictures(
  set: PictureFileId | 'letters',
  logError: (error: unknown) => void,
): Promise<void> {
  if (set === 'letters') return;
  if (!fetching.has(set)) {
    const arriving = fetchJson<PictureFile>(pictureUrls[set]).then(
      picturesFrom,
      (error: unknown) => {
        logError(error);
        fetching.delete(set);
        return LETTERS;
      },
    );
    const storing = arriving.then((pictures) => {
      loaded.set(set, pictures);
      picturesLoaded.emit();
    });
    fetching.set(set, storing);
  }
  await fetching.get(set);
}

function picturesFrom(file: Partial<PictureFile>): Pictures {
  const { set = '', drawings, names, tints, copies, share = USUAL_SHARE, isInked = false } = file;
  const urls: string[] = [];
  // Older Firefox draws no picture on a canvas unless it states a size.
  const sized = (picture: number): string =>
    (drawings?.[picture] ?? letterDrawing(picture)).replace('<svg', '$& width="128" height="128"');
  return {
    name: (face) => (translatedPictureNames(set) ?? names)?.[face] ?? letterName(face),
    pictureOf: (face, copy) => copies?.[face]?.[copy] ?? face,
    // Not blobs: making each one's address waits for another process.
    url: (picture) =>
      (urls[picture] ??= `data:image/svg+xml,${encodeURIComponent(sized(picture))}`),
    tint: (picture) => tints?.[picture] ?? PLAIN_TINT,
    share,
    isInked,
  };
}

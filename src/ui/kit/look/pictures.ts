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
  STAND_IN_SET,
} from '../../../core/pictures';
import { isData } from '../../../core/schemas';
import { Signal } from '../../../core/signal';
import type { GameStore } from '../../../store/game-store';
import type { Settings } from '../../../store/settings';
import type { Services } from '../services';
import { fetchJson } from '../fetch-json';
import { translatedPictureNames } from '../words/locale';
import { Subscription } from '../subscription';
import type { Pictures } from './picture-set';

export type { Pictures };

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

type Source = PictureFileId | 'letters' | 'photos';

const loaded = new Map<Source, Pictures>([['letters', LETTERS]]);
const fetching = new Map<Source, Promise<void>>();

export interface PictureUse {
  /** Without them, any may be shown. */
  readonly faces?: readonly number[];
  readonly mode?: string;
  /** Others play the same board, so the player's photos stay out of it. */
  readonly isSent?: boolean;
}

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
    if (!loaded.has(file)) void loadPictures(file, this.services.store);
    return loaded.get(file);
  }

  /** The pictures for a game that asks for a set, if they have arrived. */
  forGame(id: PictureSetId, use: PictureUse = {}): Pictures | undefined {
    const set = setFor(this.services.store.settings, id, use);
    const pictures = inPage(set, use.faces) ?? this.get(set);
    return (use.faces && pictures?.own?.dealtTo(use.faces)) ?? pictures;
  }

  async loadForGame(id: PictureSetId, use: PictureUse = {}): Promise<void> {
    const { store } = this.services;
    const set = setFor(store.settings, id, use);
    if (!inPage(set, use.faces)) await loadPictures(this.fileOf(set), store);
  }

  /** The sets to choose from. The player's photos are among them if there are any. */
  choices(chosen: string): PictureSet[] {
    const hasPhotos = chosen === 'photos' || Boolean(this.get('photos')?.own?.count);
    return PICTURE_SETS.filter((set) => set !== 'photos' || hasPhotos);
  }

  private fileOf(set: PictureSet): Source {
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
export function setFor(
  { options, pictures }: Settings,
  id: PictureSetId,
  use: PictureUse,
): PictureSet {
  const { mode = '', isSent } = use;
  const own = options[mode];
  const isOverruled = isData(own) && own.picturesInPlaceOf === pictures;
  const keepsOwn = id === mode && pictures !== 'letters';
  const isAllowed = (set: string): boolean => !isSent || set !== 'photos';
  if (pictures !== 'auto' && !isOverruled && !keepsOwn && isAllowed(pictures)) return pictures;
  return PICTURE_SETS.find((set) => set === id && isAllowed(set)) ?? STAND_IN_SET;
}

function inPage(set: PictureSet, faces?: readonly number[]): Pictures | null {
  if (faces?.length === 0) return LETTERS;
  const isInPage = set === PAGE_PICTURES.set && faces?.every((face) => face < PAGE_PICTURES.faces);
  return isInPage ? pagePictures : null;
}

/** Never fails. After a failed fetch, calling it again tries again. */
async function loadPictures(set: Source, store: GameStore): Promise<void> {
  if (set === 'letters') return;
  const show = (pictures: Pictures): void => {
    loaded.set(set, pictures);
    picturesLoaded.emit();
  };
  const fail = (error: unknown): void => {
    store.platform.logError(error);
    fetching.delete(set);
    show(LETTERS);
  };
  const load = (): Promise<void> =>
    set === 'photos'
      ? followPhotos(store, show)
      : fetchJson<PictureFile>(pictureUrls[set]).then(picturesFrom).then(show);
  if (!fetching.has(set)) fetching.set(set, load().catch(fail));
  await fetching.get(set);
}

async function followPhotos(store: GameStore, show: (pictures: Pictures) => void): Promise<void> {
  const [{ watchPhotos }] = await Promise.all([
    import('./photo-pictures'),
    loadPictures(STAND_IN_SET, store),
  ]);
  await watchPhotos(store, loaded.get(STAND_IN_SET) ?? LETTERS, show);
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

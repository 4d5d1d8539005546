import type { Plugin } from 'vite';
import { PAGE_PICTURES, PICTURE_FILES, type PictureFileId } from '../../core/pictures.ts';
import { type Publish, generatedModules, publishAsJson } from '../generated-modules.ts';
import { emojiDrawing, iconMarkup } from './drawings.ts';
import { licencesText } from './licences.ts';
import { buildMahjongFile } from './mahjong/mahjong-file.ts';
import { palettePng } from './palette-png.ts';
import type { PictureFile } from './picture-file.ts';
import { buildPictureFile } from './picture-sets.ts';

const EMOJI_PX = 160;
const EMOJI_QUALITY = 85;

function fileOf(id: PictureFileId): PictureFile {
  const isMahjong = id === 'mahjong' || id === 'mahjong-plain';
  return isMahjong ? buildMahjongFile(id === 'mahjong') : buildPictureFile(id);
}

async function exportOf(specifier: string, publish: Publish): Promise<string> {
  const [kind, name = ''] = specifier.split(':');
  if (kind === 'icon') return JSON.stringify(iconMarkup(name));
  if (kind === 'drawing') {
    // Older Firefox draws no picture on a canvas unless it states a size.
    const sized = emojiDrawing(name).replace('<svg', '$& width="128" height="128"');
    return publish(`${name}.svg`, sized);
  }
  if (kind === 'emoji') {
    // A bitmap, because each SVG image costs the browser a document, and the menu shows ten.
    const png = await palettePng(emojiDrawing(name), EMOJI_PX, EMOJI_QUALITY);
    return publish(`${name}.png`, png);
  }
  return publishAsJson(
    PICTURE_FILES.map((id) => [id, fileOf(id)]),
    publish,
  );
}

/** Provides the pictures and icons, the page's own pictures and `licences.txt`. */
export function artPlugin(): Plugin {
  return {
    ...generatedModules({
      name: 'lianliankan:art',
      specifiers: /^(virtual:pictures$|emoji:|drawing:|icon:)/,
      exportOf,
      fixedFiles: () => ({ 'licences.txt': licencesText() }),
    }),

    // At the end of the page, it fills the line while the request for the script makes its trip.
    transformIndexHtml: () => [
      {
        tag: 'script',
        attrs: { type: 'application/json', id: 'first-pictures' },
        children: JSON.stringify(buildPictureFile(PAGE_PICTURES.set, PAGE_PICTURES.faces)),
        injectTo: 'body',
      },
    ],
  };
}

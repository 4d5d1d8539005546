import { extname } from 'node:path';
import type { Plugin } from 'vite';
import { PAGE_PICTURES, PICTURE_FILES, type PictureFileId } from '../../core/pictures.ts';
import { emojiDrawing, iconMarkup } from './drawings.ts';
import { licencesText } from './licences.ts';
import { buildMahjongFile } from './mahjong/mahjong-file.ts';
import { palettePng } from './palette-png.ts';
import type { PictureFile } from './picture-file.ts';
import { buildPictureFile } from './picture-sets.ts';

const ART_MODULE = /^(virtual:pictures$|emoji:|drawing:|icon:)/;
/** By convention, other plugins leave alone a module whose id starts with a null character. */
const RESOLVED_PREFIX = '\0art:';
const EMOJI_PX = 160;
const EMOJI_QUALITY = 85;
const LICENCES_FILE = 'licences.txt';
const CONTENT_TYPES: Record<string, string> = {
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain;charset=utf-8',
};

/** Makes a file available to the page and returns a JavaScript expression for its address. */
type Publish = (name: string, source: string | Buffer) => string;

function fileOf(id: PictureFileId): PictureFile {
  const isMahjong = id === 'mahjong' || id === 'mahjong-plain';
  return isMahjong ? buildMahjongFile(id === 'mahjong') : buildPictureFile(id);
}

async function defaultExportOf(specifier: string, publish: Publish): Promise<string> {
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
  const entries = PICTURE_FILES.map(
    (id) => `'${id}': ${publish(`${id}.json`, JSON.stringify(fileOf(id)))}`,
  );
  return `{ ${entries.join(', ')} }`;
}

/** Provides the modules declared in `modules.d.ts`, the page's own pictures and `licences.txt`. */
export function artPlugin(): Plugin {
  /** The development server emits nothing, so it answers from memory, by path. */
  const servedFiles = new Map<string, string | Buffer>();
  const serve: Publish = (name, source) => {
    servedFiles.set(`/${name}`, source);
    return JSON.stringify(`/${name}`);
  };

  return {
    name: 'lianliankan:art',

    resolveId: (id) => (ART_MODULE.test(id) ? RESOLVED_PREFIX + id : undefined),

    async load(id) {
      if (!id.startsWith(RESOLVED_PREFIX)) return undefined;
      const emit: Publish = (name, source) =>
        `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`;
      const publish = this.environment.mode === 'build' ? emit : serve;
      return `export default ${await defaultExportOf(id.slice(RESOLVED_PREFIX.length), publish)};`;
    },

    // At the end of the page, it fills the line while the request for the script makes its trip.
    transformIndexHtml: () => [
      {
        tag: 'script',
        attrs: { type: 'application/json', id: 'first-pictures' },
        children: JSON.stringify(buildPictureFile(PAGE_PICTURES.set, PAGE_PICTURES.faces)),
        injectTo: 'body',
      },
    ],

    generateBundle() {
      this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: licencesText() });
    },

    configureServer(server) {
      serve(LICENCES_FILE, licencesText());
      server.middlewares.use(({ url = '' }, response, next) => {
        const source = servedFiles.get(url);
        if (source === undefined) next();
        else response.writeHead(200, { 'Content-Type': CONTENT_TYPES[extname(url)] }).end(source);
      });
    },
  };
}

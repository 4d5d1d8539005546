import { extname } from 'node:path';
import type { Plugin } from 'vite';
import { THEMED_SETS } from '../core/pictures.ts';
import { emojiDrawing, iconMarkup } from './drawings.ts';
import { licencesText } from './licences.ts';
import { buildPictureFile } from './picture-sets.ts';

const ART_MODULE = /^(virtual:pictures$|emoji:|icon:)/;
/** By convention, other plugins leave alone a module whose id starts with a null character. */
const RESOLVED_PREFIX = '\0art:';
const LICENCES_FILE = 'licences.txt';
const CONTENT_TYPES: Record<string, string> = {
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain;charset=utf-8',
};

/** Makes a file available to the page and returns a JavaScript expression for its address. */
type Publish = (name: string, source: string) => string;

function defaultExportOf(specifier: string, publish: Publish): string {
  const [kind, name = ''] = specifier.split(':');
  if (kind === 'icon') return JSON.stringify(iconMarkup(name));
  if (kind === 'emoji') return publish(`${name}.svg`, emojiDrawing(name));
  const entries = THEMED_SETS.map(
    (set) => `${set}: ${publish(`${set}.json`, JSON.stringify(buildPictureFile(set)))}`,
  );
  return `{ ${entries.join(', ')} }`;
}

/** Provides the modules declared in `modules.d.ts`, and the site's `licences.txt`. */
export function artPlugin(): Plugin {
  /** The development server emits nothing, so it answers from memory, by path. */
  const servedFiles = new Map<string, string>();
  const serve: Publish = (name, source) => {
    servedFiles.set(`/${name}`, source);
    return JSON.stringify(`/${name}`);
  };

  return {
    name: 'lianliankan:art',

    resolveId: (id) => (ART_MODULE.test(id) ? RESOLVED_PREFIX + id : undefined),

    load(id) {
      if (!id.startsWith(RESOLVED_PREFIX)) return undefined;
      const emit: Publish = (name, source) =>
        `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`;
      const publish = this.environment.mode === 'build' ? emit : serve;
      return `export default ${defaultExportOf(id.slice(RESOLVED_PREFIX.length), publish)};`;
    },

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

import { extname } from 'node:path';
import type { Plugin } from 'vite';

/** By convention, other plugins leave alone a module whose id starts with a null character. */
const RESOLVED = '\0generated:';
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain;charset=utf-8',
};

/** Makes a file available to the page and returns a JavaScript expression for its address. */
export type Publish = (name: string, source: string | Buffer) => string;

interface Generator {
  readonly name: string;
  readonly specifiers: RegExp;
  /** A JavaScript expression for the default export of one of its modules. */
  exportOf(specifier: string, publish: Publish): string | Promise<string>;
  /** Files that keep their names, since no module gives their address. */
  fixedFiles?(): Record<string, string>;
}

/** An expression for the addresses of some JSON files, by their names. */
export function publishAsJson(files: [string, unknown][], publish: Publish, prefix = ''): string {
  const entries = files.map(
    ([name, data]) => `'${name}': ${publish(`${prefix}${name}.json`, JSON.stringify(data))}`,
  );
  return `{ ${entries.join(', ')} }`;
}

/** A plugin for modules and files that the build makes. `modules.d.ts` declares the modules. */
export function generatedModules(generator: Generator): Plugin {
  const { name, specifiers } = generator;
  const fixedFiles = (): [string, string][] => Object.entries(generator.fixedFiles?.() ?? {});
  /** The development server emits nothing, so it answers from memory, by path. */
  const servedFiles = new Map<string, string | Buffer>();
  const serve: Publish = (file, source) => {
    servedFiles.set(`/${file}`, source);
    return JSON.stringify(`/${file}`);
  };

  return {
    name,

    resolveId: (id) => (specifiers.test(id) ? RESOLVED + id : undefined),

    async load(id) {
      const specifier = id.slice(RESOLVED.length);
      if (!id.startsWith(RESOLVED) || !specifiers.test(specifier)) return undefined;
      const emit: Publish = (file, source) =>
        `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: file, source })}`;
      const publish = this.environment.mode === 'build' ? emit : serve;
      return `export default ${await generator.exportOf(specifier, publish)};`;
    },

    generateBundle() {
      for (const [fileName, source] of fixedFiles())
        this.emitFile({ type: 'asset', fileName, source });
    },

    configureServer(server) {
      for (const [file, source] of fixedFiles()) serve(file, source);
      server.middlewares.use(({ url = '' }, response, next) => {
        const source = servedFiles.get(url);
        if (source === undefined) next();
        else response.writeHead(200, { 'Content-Type': CONTENT_TYPES[extname(url)] }).end(source);
      });
    },
  };
}

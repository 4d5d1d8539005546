import { readFile, readdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT = /\.(html|js|json|svg|txt|webmanifest)$/;

/** Writes each text file again as `.br` and `.gz`, for a server to send as they are. */
export function compressPlugin(): Plugin {
  return {
    name: 'lianliankan:compress',
    apply: 'build',
    enforce: 'post',
    // After the service worker has been written.
    closeBundle: {
      order: 'post',
      async handler() {
        const { root, build } = this.environment.config;
        const folder = resolve(root, build.outDir);
        const names = await readdir(folder, { recursive: true });
        await Promise.all(
          names.filter((name) => TEXT.test(name)).map((name) => compress(join(folder, name))),
        );
      },
    },
  };
}

async function compress(file: string): Promise<void> {
  const text = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(text));
  await writeFile(
    `${file}.gz`,
    await promisify(gzip)(text, { level: constants.Z_BEST_COMPRESSION }),
  );
}

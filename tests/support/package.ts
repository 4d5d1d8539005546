import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

/** Packs a copy of the build, since `prepare` would rebuild the files that other tests are running. */
export async function tarball(folder, npm) {
  const copy = join(folder, 'copy');
  for (const built of ['build', 'dist']) cpSync(built, join(copy, built), { recursive: true });
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return `./${(await npm('pack', './copy')).stdout.trim()}`;
}

/** The commit that is checked out. npm clones it, installs its tools and builds it. */
export async function gitUrl() {
  const { stdout: commit } = await promisify(execFile)('git', ['rev-parse', 'HEAD']);
  return `git+${pathToFileURL('.')}#${commit.trim()}`;
}

/** Installs the package in a new folder. `command` is for `startServer`. */
export async function installPackage(source = tarball) {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-package-'));
  // Vitest's own `NODE_ENV` would make a development build.
  const options = { cwd: folder, env: { ...process.env, NODE_ENV: undefined } };
  const npm = (...args) =>
    promisify(execFile)('npm', [...args, '--prefer-offline', '--loglevel=error'], options);
  writeFileSync(join(folder, 'package.json'), '{}');
  await npm('install', '--no-audit', await source(folder, npm));
  return {
    folder: join(folder, 'node_modules/lianliankan'),
    command: [join(folder, 'node_modules/.bin/lianliankan')],
    stop: () => rmSync(folder, { recursive: true }),
  };
}

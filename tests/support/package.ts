import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Packs the build, and installs that in a new folder. `command` is for `startServer`. */
export async function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-package-'));
  const npm = (...args) =>
    promisify(execFile)('npm', [...args, '--offline', '--silent'], { cwd: folder });
  // A copy without `prepare`, which would rebuild the files that other tests are running.
  const copy = join(folder, 'copy');
  for (const built of ['build', 'dist']) cpSync(built, join(copy, built), { recursive: true });
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  writeFileSync(join(folder, 'package.json'), '{}');
  const { stdout: tarball } = await npm('pack', './copy');
  await npm('install', '--no-audit', `./${tarball.trim()}`);
  return {
    folder: join(folder, 'node_modules/lianliankan'),
    command: [join(folder, 'node_modules/.bin/lianliankan')],
    stop: () => rmSync(folder, { recursive: true }),
  };
}

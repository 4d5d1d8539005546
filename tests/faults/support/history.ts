import { exec } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { buildPictureFile } from '../../../src/build/art/picture-sets';
import { THEMED_SETS } from '../../../src/core/pictures';

/** Every release that players may still have. Add each new one here, with the modes that the first lacked. */
export const RELEASES = [
  { version: '1.0.0', commit: 'cd46f9055c64013b7d3c427a8d66aa9925f23bac', laterModes: [] },
  {
    version: '1.1.0',
    commit: 'e823a2a90fab35c04283a3a612825780595b0147',
    laterModes: ['arcade', 'mahjong', 'race'],
  },
];

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

/** Vitest's own `NODE_ENV` would make a development build. */
const run = (command, cwd) =>
  promisify(exec)(command, { cwd, env: { ...process.env, NODE_ENV: 'production' } });

/** Builds a commit with the packages of its own lock file, and answers with the site's folder. */
export async function buildCommit(commit, cleanUpLater) {
  await run(`git cat-file -e ${commit}`, REPOSITORY).catch((cause) => {
    const advice = 'This test needs the whole git history: try "git fetch --unshallow".';
    throw new Error(`The released commit ${commit} is missing. ${advice}`, { cause });
  });
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-history-'));
  cleanUpLater(() => rmSync(folder, { recursive: true, force: true }));
  await run(`git clone --shared --no-checkout . "${folder}"`, REPOSITORY);
  await run(`git checkout ${commit}`, folder);
  await run('npm ci --ignore-scripts --include=dev --prefer-offline --no-audit', folder);
  await run('npm run build', folder);
  return join(folder, 'dist');
}

/**
 * A face keeps its number when its picture is replaced. Answers with a function that words the
 * labels of a released site's cells as this build does.
 */
export function relabelling(folder) {
  const assets = readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);
  const namesNow = new Map(
    THEMED_SETS.flatMap((set) => {
      // The first release holds all of its fruit in the page.
      const file =
        assets.find((name) => name.startsWith(`assets/${set}-`) && name.endsWith('.json')) ??
        (set === 'fruit' && 'index.html');
      if (!file) return [];
      const [, names] = /"names":(?:\{"en":)?(\[.*?\])/.exec(
        readFileSync(join(folder, file), 'utf8'),
      );
      const today = buildPictureFile(set).names;
      return JSON.parse(names).map((name, face) => [name, today[face]]);
    }),
  );
  return (labels) =>
    labels.map((label) => label.replace(/^[^,]+/, (name) => namesNow.get(name) ?? name));
}

import { exec } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** Every release that players may still have. Add each new one here. */
export const RELEASES = [{ version: '1.0.0', commit: 'cd46f9055c64013b7d3c427a8d66aa9925f23bac' }];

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

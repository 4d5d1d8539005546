#!/usr/bin/env node
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { createGameServer } from '../server/game-server';
import { limitsFor } from '../server/limits';
import { Log } from '../server/log';
import { listen } from './listen';
import { HELP, parseOptions, type Options } from './options';
import { welcome } from './welcome';

/** Relative to the bundle, `build/cli.js`. */
const SITE_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));

async function serve(options: Options): Promise<string> {
  const log = new Log(console.log);
  const limits = limitsFor(options.capacity);
  const server = await createGameServer({ ...options, folder: SITE_FOLDER, limits, log });
  const bound = await listen(server.http, options).catch(async (error: unknown) => {
    await server.stop();
    throw error;
  });
  // Under npm, one Ctrl+C arrives twice.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      stopping ??= server.stop().then(() => log.note('Stopped'));
    });
  }
  return welcome(options, bound, networkInterfaces());
}

/** Does what the options ask and returns the text to print. */
async function run(options: Options): Promise<string> {
  if (options.action === 'help') return HELP;
  if (options.action === 'version') return version;
  return serve(options);
}

try {
  console.log(await run(parseOptions(process.argv.slice(2))));
} catch (error) {
  console.error(`lianliankan: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

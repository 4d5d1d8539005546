#!/usr/bin/env node
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { listen } from './listen';
import { HELP, parseOptions, type Options } from './options';
import { serveSite } from '../server/site';
import { welcome } from './welcome';

/** Relative to the bundle, `build/cli.js`. */
const SITE_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));

/** Does what the options ask and returns the text to print. */
async function run(options: Options): Promise<string> {
  if (options.action === 'help') return HELP;
  if (options.action === 'version') return version;
  const bound = await listen(createServer(serveSite(SITE_FOLDER)), options);
  return welcome(options, bound, networkInterfaces());
}

try {
  console.log(await run(parseOptions(process.argv.slice(2))));
} catch (error) {
  console.error(`lianliankan: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

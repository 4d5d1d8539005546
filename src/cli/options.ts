export const DEFAULT_PORT = 5517;
const HIGHEST_PORT = 65_535;
export const LOOPBACK = '127.0.0.1';
export const ALL_INTERFACES = '0.0.0.0';

export const HELP = `Usage: lianliankan [options]

Serves the game and prints its address.

  --port N          the port; 0 takes any free one (default: ${DEFAULT_PORT}, or the next free one)
  --host [address]  listen on that address, or on all if none is given (default: ${LOOPBACK})
  --help            print this help
  --version         print the version`;

export interface Options {
  action: 'serve' | 'help' | 'version';
  host: string;
  /** Absent when the choice is left to the server. */
  port?: number;
}

function parsePort(text = ''): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  const given = text && `, not "${text}"`;
  throw new Error(`--port needs a whole number from 0 to ${HIGHEST_PORT}${given}.`);
}

/** Written out because Node's `parseArgs` has no flags with an optional value, like `--host`. */
export function parseOptions(args: readonly string[]): Options {
  const options: Options = { action: 'serve', host: LOOPBACK };
  const words = args.flatMap((arg) => /^(--port|--host)=(.*)$/.exec(arg)?.slice(1) ?? arg);

  for (let flag = words.shift(); flag !== undefined; flag = words.shift()) {
    switch (flag) {
      case '--port':
        options.port = parsePort(words.shift());
        break;
      case '--host': {
        const address = words[0]?.startsWith('-') ? undefined : words.shift();
        if (address === '') throw new Error('--host was given an empty address.');
        options.host = address ?? ALL_INTERFACES;
        break;
      }
      case '--help':
      case '-h':
        options.action = 'help';
        break;
      case '--version':
      case '-v':
        options.action = 'version';
        break;
      default:
        throw new Error(`Unknown option "${flag}". See --help.`);
    }
  }
  return options;
}

export const DEFAULT_PORT = 5517;
const HIGHEST_PORT = 65_535;
export const LOOPBACK = '127.0.0.1';
const ALL_INTERFACES = '0.0.0.0';

export const HELP = `Usage: lianliankan [options]

Serves the game and its rooms, and prints its address.

  --port N            the port; 0 takes any free one (default: ${DEFAULT_PORT}, or the next free one)
  --host [address]    listen on that address, or on all if none is given (default: ${LOOPBACK})
  --redis URL         keep rooms in Redis, which several servers can share (default: in memory)
  --allow-origin URL  let the pages of that site use the rooms too; may be repeated
  --trust-proxy       believe the X-Forwarded-For and X-Forwarded-Host of one proxy in front
  --capacity N        hold N times 10,000 rooms and 1.5 million moves (default: 1)
  --help              print this help
  --version           print the version`;

export interface Options {
  action: 'serve' | 'help' | 'version';
  host: string;
  /** Absent when the choice is left to the server. */
  port?: number;
  redisUrl?: string;
  allowedOrigins: string[];
  trustsProxy: boolean;
  capacity: number;
}

function parsePort(text = ''): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  const given = text && `, not "${text}"`;
  throw new Error(`--port needs a whole number from 0 to ${HIGHEST_PORT}${given}.`);
}

/** The error does not repeat the text, which may hold a password. */
function parseRedisUrl(text = ''): string {
  if (/^rediss?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new Error('--redis needs an address such as redis://127.0.0.1:6379.');
}

function parseOrigin(text = ''): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error('--allow-origin needs an address such as https://example.org.');
}

function parseCapacity(text = ''): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new Error('--capacity needs a whole number from 1 to 9999.');
}

/** Written out because Node's `parseArgs` has no flags with an optional value, like `--host`. */
export function parseOptions(args: readonly string[]): Options {
  const options: Options = {
    action: 'serve',
    host: LOOPBACK,
    allowedOrigins: [],
    trustsProxy: false,
    capacity: 1,
  };
  const words = args.flatMap(
    (arg) => /^(--port|--host|--redis|--allow-origin|--capacity)=(.*)$/.exec(arg)?.slice(1) ?? arg,
  );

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
      case '--redis':
        options.redisUrl = parseRedisUrl(words.shift());
        break;
      case '--allow-origin':
        options.allowedOrigins.push(parseOrigin(words.shift()));
        break;
      case '--trust-proxy':
        options.trustsProxy = true;
        break;
      case '--capacity':
        options.capacity = parseCapacity(words.shift());
        break;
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

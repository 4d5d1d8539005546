import { isIPv6, type AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { ALL_INTERFACES, DEFAULT_PORT, LOOPBACK, type Options } from './options';

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

const HTTPS_NOTE = [
  'A phone can play at this address, but installing the game and playing offline need HTTPS.',
  'For that, publish dist/ on a static host such as GitHub Pages.',
].join('\n');

const isWildcard = (address: string): boolean => address === ALL_INTERFACES || address === '::';
const isLoopback = (address: string): boolean => address.startsWith('127.') || address === '::1';

function lanAddresses(bound: string, interfaces: Interfaces): string[] {
  if (!isWildcard(bound)) return [bound];
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** What the command prints once it is listening. */
export function welcome(options: Options, bound: AddressInfo, interfaces: Interfaces): string {
  const urlOf = (address: string): string =>
    `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}/`;
  const paragraphs = [
    `Lianliankan is at ${urlOf(isWildcard(bound.address) ? LOOPBACK : bound.address)}`,
  ];

  if (options.port === undefined && bound.port !== DEFAULT_PORT) {
    paragraphs.push(
      `Port ${DEFAULT_PORT} is busy, so this is port ${bound.port}. Each port has its own saves.`,
    );
  }
  if (!isLoopback(bound.address)) {
    const lanUrls = lanAddresses(bound.address, interfaces).map(urlOf);
    const [scanned, ...others] = lanUrls;
    if (scanned === undefined) paragraphs.push('This computer is not on a network.');
    else
      paragraphs.push(`On your network: ${scanned}`, renderUnicodeCompact(scanned, { border: 2 }));
    if (others.length > 0) paragraphs.push(`If that does not open, try ${others.join(' or ')}`);
    paragraphs.push(HTTPS_NOTE);
  }
  return [...paragraphs, 'Press Ctrl+C to stop.'].join('\n\n');
}

import type { AddressInfo } from 'node:net';
import { renderUnicodeCompact } from 'uqr';
import { type Interfaces, isLoopback, isWildcard, networkUrls, urlOf } from '../server/network';
import { DEFAULT_PORT, LOOPBACK, type Options } from './options';

const HTTPS_NOTE = [
  'A phone can play at this address, but installing the game and playing offline need HTTPS.',
  'For that, publish dist/ on a static host such as GitHub Pages.',
].join('\n');

/** What the command prints once it is listening. */
export function welcome(options: Options, bound: AddressInfo, interfaces: Interfaces): string {
  const paragraphs = [
    `Lianliankan is at ${urlOf(isWildcard(bound.address) ? LOOPBACK : bound.address, bound.port)}`,
  ];

  if (options.port === undefined && bound.port !== DEFAULT_PORT) {
    paragraphs.push(
      `Port ${DEFAULT_PORT} is busy, so this is port ${bound.port}. Each port has its own saves.`,
    );
  }
  if (!isLoopback(bound.address)) {
    const [scanned, ...others] = networkUrls(bound, interfaces);
    if (scanned === undefined) paragraphs.push('This computer is not on a network.');
    else
      paragraphs.push(`On your network: ${scanned}`, renderUnicodeCompact(scanned, { border: 2 }));
    if (others.length > 0) paragraphs.push(`If that does not open, try ${others.join(' or ')}`);
    paragraphs.push(HTTPS_NOTE);
  }
  return [...paragraphs, 'Press Ctrl+C to stop.'].join('\n\n');
}

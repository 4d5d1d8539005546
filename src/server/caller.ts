import type { IncomingMessage } from 'node:http';
import { isLoopback } from './network';

export interface Trust {
  /** Other sites whose pages may use the rooms. */
  readonly allowedOrigins: readonly string[];
  readonly trustsProxy: boolean;
}

export interface Caller {
  readonly address: string;
  readonly isAllowed: boolean;
  /** On this computer, at an address that no other device could open. */
  readonly isLocal: boolean;
}

const parseUrl = (text: string): URL | undefined =>
  URL.canParse(text) ? new URL(text) : undefined;

/** Who made a request, as far as can be believed. */
export function callerOf({ headers, socket }: IncomingMessage, trust: Trust): Caller {
  // The proxy adds its word last. Anything before that came from the caller.
  const forwarded = (name: string): string | undefined =>
    trust.trustsProxy ? headers[name]?.toString().split(',').at(-1)?.trim() : undefined;
  const address = forwarded('x-forwarded-for') ?? socket.remoteAddress ?? '';
  const host = forwarded('x-forwarded-host') ?? headers.host ?? '';
  const hostname = parseUrl(`http://${host}`)?.hostname.replace(/^\[|]$/g, '') ?? '';
  const { origin } = headers;
  return {
    address,
    // Only a browser sends an origin, and only a browser could be made to call by another site.
    isAllowed: !origin || parseUrl(origin)?.host === host || trust.allowedOrigins.includes(origin),
    isLocal: isLoopback(address) && (hostname === 'localhost' || isLoopback(hostname)),
  };
}

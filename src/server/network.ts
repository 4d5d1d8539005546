import { type AddressInfo, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import ipaddr from 'ipaddr.js';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

const rangeOf = (address: string): string | undefined =>
  ipaddr.isValid(address) ? ipaddr.process(address).range() : undefined;

export const isWildcard = (address: string): boolean => address === '0.0.0.0' || address === '::';
export const isLoopback = (address: string): boolean => rangeOf(address) === 'loopback';

export const urlOf = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;

/** Where other devices on the network find the server. */
export function networkUrls({ address, port }: AddressInfo, interfaces: Interfaces): string[] {
  if (isLoopback(address)) return [];
  if (!isWildcard(address)) return [urlOf(address, port)];
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => urlOf(each.address, port));
}

/** An IPv6 customer has a whole /64 to choose addresses from, so that counts as one. */
export function subscriberOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${parsed.toNormalizedString().split(':', 4).join(':')}::/64`;
}

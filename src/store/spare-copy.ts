import type { Draft } from './platform';
import type { Incident } from './vault';
import { isFromNewerRelease } from './version';

const spareKey = (key: string): string => `spare:${key}`;

/** The keys that a transaction must read for the functions below. */
export const keysWithSpare = (key: string): string[] => [key, spareKey(key)];

/** Every value is stored twice, so that damage to one copy loses nothing. */
export function writeWithSpare(draft: Draft, key: string, value: unknown): void {
  for (const each of keysWithSpare(key)) draft.set(each, value);
}

/**
 * Reads a value, from its spare copy if need be. Damaged data is set aside under `damaged:`,
 * and data from a newer release is left as it is.
 */
export function readWithSpare<Value>(
  draft: Draft,
  key: string,
  decode: (data: unknown) => Value | undefined,
): { value?: Value; incident?: Incident } {
  const data = draft.get(key);
  if (isFromNewerRelease(data)) return { incident: 'newer' };
  const value = decode(data);
  if (value) return { value };

  const spare = draft.get(spareKey(key));
  if (data === undefined && spare === undefined) return {};
  if (isFromNewerRelease(spare)) return { incident: 'newer' };
  const recovered = decode(spare);
  draft.set(`damaged:${key}`, data === undefined ? spare : data);
  writeWithSpare(draft, key, recovered && spare);
  return recovered ? { value: recovered, incident: 'recovered' } : { incident: 'damaged' };
}

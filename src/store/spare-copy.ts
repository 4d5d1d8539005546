import type { Unreadable } from './formats/upgrade';
import { DAMAGED, SPARE } from './keys';
import type { Transaction } from './platform';
import type { Incident } from './storage-sync';

/** What was under a key: the value, the stored data that it came from, and any news. */
export interface Found<Value> {
  readonly value?: Value;
  readonly data?: unknown;
  readonly incident?: Incident;
}

/** The keys that a transaction must read for the functions below. */
export const keysWithSpare = (key: string): string[] => [key, SPARE + key];

/**
 * Keeps the previous good value beside the new one, so that a bad write cannot spoil both.
 * A first value has nothing before it, and is its own spare.
 */
export function writeWithSpare(
  transaction: Transaction,
  key: string,
  data: unknown,
  previous: unknown = data,
): void {
  transaction.set(key, data);
  transaction.set(SPARE + key, previous);
}

/**
 * Reads a value, from its spare copy if need be. Damaged data is set aside, and data from a newer
 * release is left as it is.
 */
export function readWithSpare<Value extends object>(
  transaction: Transaction,
  key: string,
  decode: (data: unknown) => Value | Unreadable,
): Found<Value> {
  const data = transaction.get(key);
  const value = decode(data);
  if (value !== 'damaged') return value === 'newer' ? { incident: value } : { value, data };

  const spare = transaction.get(SPARE + key);
  if (data === undefined && spare === undefined) return {};
  const recovered = decode(spare);
  if (recovered === 'newer') return { incident: recovered };
  transaction.set(DAMAGED + key, data === undefined ? spare : data);
  const isLost = recovered === 'damaged';
  writeWithSpare(transaction, key, isLost ? undefined : spare);
  return isLost
    ? { incident: 'damaged' }
    : { value: recovered, data: spare, incident: 'recovered' };
}

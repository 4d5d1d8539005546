// The links beside challenges that a paste may hold: a run of Charms, and a board that was made.

import { MAX_CODE_LENGTH } from './envelope';
import { addressOf, forAddress } from './find-codes';

export const RUN_ADDRESS = '#/charms/';
export const RUN_CODE_LENGTH = 20;
export const MADE_ADDRESS = '#/made/';

/** The letters and digits that a sent run begins with, across any wrapped line. */
export function runCodeAt(line: string): string {
  const [code = ''] = /^[a-z\d ]*/i.exec(line) ?? [];
  return code.replaceAll(' ', '').slice(0, RUN_CODE_LENGTH).toLowerCase();
}

/** As much as stands in one piece. Its screen finds the rest of a code that was wrapped. */
const madeCodeAt = (line: string): string => line.replace(/[^\w+\p{Pd}].*/su, '');

/** The address of each different one in a line. A chat's shortened copy does not count. */
export function otherAddressesIn(line: string): string[] {
  const after = (word: string): string[] =>
    line
      .split(addressOf(word))
      .slice(1)
      .filter((rest) => /^\w/.test(rest));
  const byStart = new Map([
    ...after('charms')
      .map(runCodeAt)
      .map((code) => [RUN_ADDRESS + code, RUN_ADDRESS + code] as const),
    ...after('made').map(
      (rest) =>
        [
          MADE_ADDRESS + madeCodeAt(rest),
          MADE_ADDRESS + forAddress(rest.slice(0, MAX_CODE_LENGTH)),
        ] as const,
    ),
  ]);
  const starts = [...byStart.keys()];
  return [...byStart]
    .filter(([start]) => !starts.some((other) => other !== start && other.startsWith(start)))
    .map(([, address]) => address);
}

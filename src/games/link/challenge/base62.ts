/**
 * Bytes as letters and digits alone, which no chat app takes for markup. Each block of 32 bytes is
 * one big-endian number of 43 digits, and a shorter last block has as few digits as will do.
 */

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const BLOCK_BYTES = 32;
const BLOCK_DIGITS = 43;

export function toBase62(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    const block = [...bytes.subarray(start, start + BLOCK_BYTES)];
    const length = Math.ceil((block.length * BLOCK_DIGITS) / BLOCK_BYTES);
    for (const digit of rebased(block, 256n, 62n, length)) text += DIGITS.charAt(digit);
  }
  return text;
}

export function fromBase62(text: string): Uint8Array {
  const digits = Array.from(text, (digit) => DIGITS.indexOf(digit));
  const bytes: number[] = [];
  for (let start = 0; start < digits.length; start += BLOCK_DIGITS) {
    const block = digits.slice(start, start + BLOCK_DIGITS);
    const length = Math.floor((block.length * BLOCK_BYTES) / BLOCK_DIGITS);
    bytes.push(...rebased(block, 62n, 256n, length));
  }
  return Uint8Array.from(bytes);
}

function rebased(digits: readonly number[], from: bigint, to: bigint, length: number): number[] {
  const value = digits.reduce((sum, digit) => sum * from + BigInt(digit), 0n);
  return Array.from({ length }, (_, at) => Number((value / to ** BigInt(length - 1 - at)) % to));
}

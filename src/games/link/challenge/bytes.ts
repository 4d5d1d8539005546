// Numbers and texts as the bytes of a link.

import { itemAt } from '../../../core/lists';

const MORE_BIT = 128;
const MAX_NUMBER_BYTES = 4;

/** Seven bits a byte, lowest first; the top bit says that more follow. */
export function numberBytes(value: number): number[] {
  return value < MORE_BIT ? [value] : [(value % MORE_BIT) + MORE_BIT, ...numberBytes(value >> 7)];
}

export function textBytes(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  return [...numberBytes(bytes.length), ...bytes];
}

export class ByteReader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.offset >= this.bytes.length;
  }

  number(): number {
    let value = 0;
    for (let index = 0; index < MAX_NUMBER_BYTES; index++) {
      const byte = itemAt(this.bytes, this.offset++);
      value += (byte % MORE_BIT) * MORE_BIT ** index;
      if (byte < MORE_BIT) return value;
    }
    throw new RangeError('A number is too long');
  }

  text(): string {
    const length = this.number();
    const bytes = this.bytes.subarray(this.offset, (this.offset += length));
    if (bytes.length < length) throw new RangeError('A text is cut short');
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  }
}

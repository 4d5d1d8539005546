import { describe, expect, it } from 'vitest';
import { addressBoard, readBoardAddress } from '../../../src/modes/board/rules';

describe("a board's address", () => {
  it('gives the board as written, unsettled', () => {
    const setup = readBoardAddress('down/AA-..');
    expect(setup).toMatchObject({ rule: 'down', board: 'AA-..' });
    expect(addressBoard.variantOf(setup)).toBe('down/AA-..');
  });

  it.each([
    ['constructor/AA', { fault: 'unknown-rule', name: 'constructor' }],
    ['', { fault: 'no-board' }],
    ['still', { fault: 'no-board' }],
    ['ABBA-CDDC', { fault: 'no-rule' }],
    ['still/..', { fault: 'no-tiles' }],
    ['still/AA-B', { fault: 'cut' }],
    ['still/AA-', { fault: 'cut' }],
    ['still/A-AB-B.', { fault: 'ragged' }],
    ['still/AA/BB', { fault: 'unknown-character', character: '/' }],
  ])('names what is wrong with %s', (variant, fault) => {
    expect(readBoardAddress(variant)).toEqual(fault);
  });
});

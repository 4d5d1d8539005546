import { describe, expect, it } from 'vitest';
import { formatBoard, readBoard } from '../../../../../src/games/link/board/notation';

const square = (side) => Array(side).fill('A'.repeat(side)).join('-');

describe('the notation', () => {
  it.each(['AB*-.ab', 'ZZ', 'A-A', square(24)])('reads and writes %s unchanged', (text) => {
    expect(formatBoard(readBoard(text))).toBe(text);
  });

  it.each([
    ['ABB-A', { fault: 'ragged' }],
    ['AA-', { fault: 'ragged' }],
    ['AAB.', { fault: 'odd-face', character: 'B' }],
    ['AAa.', { fault: 'odd-face', character: 'A' }],
    ['A1A', { fault: 'unknown-character', character: '1' }],
    ['A🦊A', { fault: 'unknown-character', character: '🦊' }],
    ['A'.repeat(26), { fault: 'too-large' }],
    [Array(26).fill('A').join('-'), { fault: 'too-large' }],
    [square(26), { fault: 'too-large' }],
    ['', { fault: 'no-tiles' }],
    ['.*-..', { fault: 'no-tiles' }],
  ])('names the fault in case %#', (text, fault) => {
    expect(readBoard(text)).toEqual(fault);
  });
});

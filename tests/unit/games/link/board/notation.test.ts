import { describe, expect, it } from 'vitest';
import { copyOf, faceOf } from '../../../../../src/games/link/board/board';
import { formatBoard, readBoard } from '../../../../../src/games/link/board/notation';
import { withIdsFrom } from '../../../../../src/games/link/deal/shuffle';

const square = (side) => Array(side).fill('A'.repeat(side)).join('-');

describe('the notation', () => {
  it.each([
    'AB*-.ab',
    'ZZ',
    'A-A',
    '0~9*-.09',
    square(24),
    square(24).replaceAll('A', '~7'),
    '_A=A++-(7)0(99)0(0)B_B',
    square(24).replaceAll('A', '(99)A'),
  ])('reads and writes %s unchanged', (text) => {
    expect(formatBoard(readBoard(text))).toBe(text);
  });

  it('numbers the digits after the letters, and reads ~A as a', () => {
    expect(readBoard('AZ09-AZ09').cells.slice(0, 4).map(faceOf)).toEqual([0, 25, 26, 35]);
    expect(readBoard('~AA')).toEqual(readBoard('aA'));
  });

  it('gives four equal tiles a drawing each, which they keep through a shuffle', () => {
    const before = readBoard('ABAB-BABA');
    const shuffled = withIdsFrom(before, readBoard('AABB-BBAA'));
    for (const { cells } of [before, shuffled]) {
      const copies = cells.filter((tile) => faceOf(tile) === 1).map(copyOf);
      expect(copies.sort()).toEqual([0, 1, 2, 3]);
    }
  });

  it.each([
    ['ABB-A', { fault: 'ragged' }],
    ['AA-', { fault: 'ragged' }],
    ['AAB.', { fault: 'odd-face', character: 'B' }],
    ['AAa.', { fault: 'odd-face', character: 'A' }],
    ['A1A', { fault: 'odd-face', character: '1' }],
    ['A%A', { fault: 'unknown-character', character: '%' }],
    ['~1~1-AABB', { fault: 'ragged' }],
    ...['AA~', '~.AA', '~~AA', '~aA', 'A~-A'].map((text) => [
      text,
      { fault: 'bad-mark', character: '~' },
    ]),
    ...[
      ['AA_', '_'],
      ['_aA', '_'],
      ['=_AA++', '='],
      ['_++', '_'],
      ['=++AA', '='],
      ['=.AA++', '='],
      ['(3)++', '(3)'],
      ['(3)_AA', '(3)'],
      ['(100)AA', '(100)'],
      ['(-1)AA', '(-1)'],
      ['(x)AA', '(x)'],
      ['()AA', '()'],
      ['(3AA', '('],
      ['AA)', ')'],
    ].map(([text, character]) => [text, { fault: 'bad-mark', character }]),
    ['=AA', { fault: 'no-keys' }],
    ['AA+', { fault: 'odd-face', character: '+' }],
    ['(1)1AA', { fault: 'odd-face', character: '1' }],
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

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { range } from '../../src/core/lists';
import { pickOne, randomBelow, seededRandom, shuffled } from '../../src/core/random';
import { openPairs } from '../../src/games/link/board/links';
import { removePair } from '../../src/games/link/board/movement';
import { formatBoard, parseBoard } from '../../src/games/link/board/notation';
import { deal } from '../../src/games/link/deal/dealer';
import { fullLayout } from '../../src/games/link/deal/layout';

export const boardOf = (rows) => parseBoard(rows.join('-'));
export const rowsOf = (board) => formatBoard(board).split('-');

/** Turns a pair of `[x, y]` cells into the engine's places. */
export const placesOf = (rows, pair) => pair.map(([x, y]) => y * boardOf(rows).width + x);

export function readCases(name) {
  const text = readFileSync(new URL(`../fixtures/cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Rows of any size up to `maxSide`, drawn from some cells; faces need not be even. */
export const anyRows = (cells, maxSide) =>
  fc
    .tuple(fc.integer({ min: 1, max: maxSide }), fc.integer({ min: 1, max: maxSide }))
    .chain(([width, height]) =>
      fc.array(fc.string({ unit: fc.constantFrom(...cells), minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    );

/** A board after this many pairs at random, or after fewer if it runs out of moves. */
export function afterRandomPairs(start, rule, pairs, random) {
  let board = start;
  for (let played = 0; played < pairs && openPairs(board).length > 0; played++) {
    board = removePair(board, pickOne(openPairs(board), random), rule);
  }
  return board;
}

/** The address of a full board whose tiles fall, and the places to tap for a win. */
export function fallingBoard(size, faces, seed) {
  const order = { layout: fullLayout(size), rule: 'down', faces, difficulty: 'normal' };
  const { board, proof } = deal(order, seededRandom(seed));
  return { address: `#/board/down/${formatBoard(board)}`, places: proof.flat() };
}

/** A small plain shuffle with stones, ice and gaps: unsettled, and often lost. */
export function scatteredRows(random, iceShare = 0.15, markShare = 0) {
  const [width, height] = [3 + randomBelow(2, random), 4 + randomBelow(2, random)];
  const pairs = Math.floor((width * height) / 2) - randomBelow(3, random);
  const faces = 3 + randomBelow(4, random);
  const keys = markShare > 0 ? 2 + 2 * randomBelow(2, random) : 0;
  const cells = range(width * height).map((index) => {
    if (index >= 2 * pairs) return random() < 0.6 ? '*' : '.';
    if (index < keys) return '+';
    const face = 'ABCDEF'[(index >> 1) % faces];
    if (random() < iceShare) return face.toLowerCase();
    if (markShare === 0 || random() >= markShare) return face;
    return pickOne(['_', '=', `(${1 + randomBelow(pairs, random)})`], random) + face;
  });
  const scattered = shuffled(cells, random);
  return range(height).map((y) => scattered.slice(y * width, (y + 1) * width).join(''));
}

/** The same with keys, locks, fuses and face-down tiles. */
export const markedRows = (random) => scatteredRows(random, 0.05, 0.25);

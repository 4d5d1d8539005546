import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RULES } from '../../../../src/games/link/board/movement';
import { formatBoard } from '../../../../src/games/link/board/notation';
import { decodeCode, encodeCode } from '../../../../src/games/link/challenge/envelope';
import { asOneLine, readWithAnyDashes } from '../../../../src/games/link/challenge/find-codes';
import { otherAddressesIn } from '../../../../src/games/link/challenge/other-links';
import { DIFFICULTIES } from '../../../../src/games/link/deal/difficulties';
import { AMOUNTS } from '../../../../src/games/link/deal/free-board';
import { emptyDraft } from '../../../../src/games/link/made/draft';
import { judgeDraft } from '../../../../src/games/link/made/judge';
import { readMadeBoard, writeMadeBoard } from '../../../../src/games/link/made/made-link';
import { painted, resized, trimmed } from '../../../../src/games/link/made/painting';
import { CHAT_HAZARDS, MANGLES } from '../../../support/chat';
import { spliced, splices } from '../../../support/mutations';
import { oracleAccepts, oracleCanWin } from '../../../support/oracle';

const draftOf = (cells, changes) => ({ ...emptyDraft(1), cells, ...changes });
const codeOf = (draft) => writeMadeBoard(draft, judgeDraft(draft).deal);
const rowsOf = ({ board }) => formatBoard(board).split('-');
const outline = (cells) =>
  cells
    .replace(/\(\d+\)|[_=]/g, '')
    .replace(/~.|[a-z]/g, '~')
    .replace(/[A-Z\d+]/g, '#');

/** Each face has an even number of tiles. */
const evened = (cells) =>
  [...'ABC'].reduce(
    (all, face) =>
      all.toUpperCase().split(face).length % 2 ? all : all.replace(new RegExp(face, 'i'), '.'),
    cells,
  );
const drawings = (signs, [mostWide, mostHigh]) =>
  fc
    .noBias(fc.tuple(fc.integer({ min: 2, max: mostWide }), fc.integer({ min: 2, max: mostHigh })))
    .chain(([width, height]) => {
      const row = fc.array(fc.noBias(fc.constantFrom(...signs)), {
        minLength: width,
        maxLength: width,
      });
      return fc.array(row, { minLength: height, maxLength: height });
    })
    .map((rows) => evened(rows.map((row) => row.join('')).join('-')));

describe('a board that the editor calls winnable', () => {
  it('has the drawn shape, and the oracle clears it as the friend gets it', () => {
    const amount = fc.constantFrom(...AMOUNTS, 'none');
    const choices = fc.record({
      rule: fc.constantFrom(...RULES),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      faceDown: amount,
      locks: amount,
      fuses: amount,
      seed: fc.nat(2 ** 28 - 1),
    });
    let proved = 0;
    const property = (cells, chosen) => {
      const draft = draftOf(cells, chosen);
      const { deal } = judgeDraft(draft);
      if (!deal) return;
      proved++;
      const received = readMadeBoard(writeMadeBoard(draft, deal));
      expect(oracleAccepts(rowsOf(received.deal), received.deal.proof, draft.rule)).toBe(true);
      expect(outline(formatBoard(received.deal.board))).toBe(outline(trimmed(cells).cells));
    };
    fc.assert(fc.property(drawings('AAAAAAAAAA...*a', [9, 16]), choices, property), {
      numRuns: 150,
    });
    expect(proved).toBeGreaterThan(75);
  });

  it('by hand is won just when the oracle can win it', () => {
    const answers = new Set();
    const property = (cells, rule) => {
      const { deal, snag } = judgeDraft(draftOf(cells, { rule, isByHand: true }));
      answers.add(snag);
      if (snag === 'no-tiles') return;
      expect(Boolean(deal)).toBe(oracleCanWin(trimmed(cells).cells.split('-'), rule));
      if (deal) expect(oracleAccepts(rowsOf(deal), deal.proof, rule)).toBe(true);
    };
    fc.assert(fc.property(drawings('AABBCCab.*', [4, 3]), fc.constantFrom(...RULES), property), {
      numRuns: 300,
    });
    expect([...answers]).toEqual(expect.arrayContaining([undefined, 'lost']));
  });
});

it.each([
  ['....-....', false, 'no-tiles', []],
  ['....-.AAA', false, 'odd-tile', [7]],
  ['.*.A-*A*.-.*..', false, 'walled-in', [5]],
  ['a..a', false, 'stranded', [0, 3]],
  ['.AAB-..BB', true, 'odd-tile', [7]],
  ['AAAB', true, 'odd-face', [0, 1, 2]],
  ['AB-BA', true, 'lost', []],
])('%s, by hand %s, is %s at %j', (cells, isByHand, snag, places) => {
  expect(judgeDraft(draftOf(cells, { isByHand }))).toEqual({ snag, places });
});

it('paints through the mirror, and keeps a drawing in the middle of another size', () => {
  expect(painted('A...-....', [0, 5], { paint: 'ice', isMirrored: true })).toBe('a..a-.aa.');
  expect(resized('AA..-....', { width: 4, height: 3 })).toBe('....-.AA.-....');
});

describe('a link', () => {
  const words = { title: 'Для бабушки', message: 'Happy birthday 生日快乐 👩‍👧' };
  const code = codeOf(draftOf('AAAAAA-AAaAAA-AA**AA-AAAaAA-AAAAAA', words));
  const link = `https://example.com/#/made/${code}`;
  const opened = (text) =>
    otherAddressesIn(asOneLine(text)).map(
      (address) =>
        readWithAnyDashes(asOneLine(address.slice('#/made/'.length)), readMadeBoard).code,
    );

  it('carries its words, and does not show them', () => {
    expect(readMadeBoard(code).draft).toMatchObject(words);
    expect(link).not.toMatch(/Happy|birthday|%/);
    expect(link).not.toMatch(CHAT_HAZARDS);
  });

  it('to the largest board with the longest words still gets a QR code', () => {
    const full = Array(16).fill('A'.repeat(9)).join('-');
    const longest = {
      title: '福'.repeat(30),
      message: '福'.repeat(140),
      faceDown: 'many',
      locks: 'many',
      fuses: 'many',
    };
    expect(codeOf(draftOf(full, longest)).length).toBeLessThan(1400);
  });

  it.each(Object.keys(MANGLES))('survives %s', (name) => {
    expect(opened(MANGLES[name](link))).toEqual([code]);
  });

  it('that is forged is refused, or else can be won', () => {
    const { version, payload } = decodeCode(code, 2);
    const faults = new Set();
    const property = (edits) => {
      const { fault, deal, draft } = readMadeBoard(
        encodeCode(version, Uint8Array.from(spliced(payload, edits))),
      );
      faults.add(fault);
      if (!fault) expect(oracleAccepts(rowsOf(deal), deal.proof, draft.rule)).toBe(true);
    };
    fc.assert(fc.property(splices(fc.nat(255)), property), { numRuns: 1000 });
    expect([...faults].sort()).toEqual(['altered', 'illegal', undefined]);
  });
});

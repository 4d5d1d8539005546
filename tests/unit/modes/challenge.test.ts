import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_SETS } from '../../../src/core/pictures';
import { seededRandom } from '../../../src/core/random';
import { MAX_PLAY_MS } from '../../../src/core/run';
import { writeChallenge } from '../../../src/games/link/challenge/write-challenge';
import { findChallenges } from '../../../src/modes/challenge/find-challenges';
import { readChallenge } from '../../../src/modes/challenge/rules/read-challenge';
import {
  CHALLENGE_ADDRESS,
  MAX_CODE_LENGTH,
  encodeCode,
  decodeCode,
} from '../../../src/games/link/challenge/envelope';
import { decodePayload, encodePayload } from '../../../src/games/link/challenge/payload';
import { dealRectangle } from '../../../src/games/link/deal/dealer';
import { shuffleMove } from '../../../src/games/link/play/game';
import { addressBoard } from '../../../src/modes/board/rules';
import { classic } from '../../../src/modes/classic/rules';
import { RULES } from '../../../src/games/link/board/movement';
import { formatBoard } from '../../../src/games/link/board/notation';
import { CHAT_HAZARDS, CRAFTED, MANGLES } from '../../support/chat';
import { spliced, splices } from '../../support/mutations';
import { UNDO, Table, hint, literalBoard, pair, request, winningMoves } from '../../support/play';

function dealt(width, height, rule, seed, pictures = 'fruit') {
  const faces = Math.ceil((width * height) / 6);
  const { board } = dealRectangle(
    { width, height },
    { rule, faces, difficulty: 'easy' },
    seededRandom(seed),
  );
  return new Table(addressBoard, { board: formatBoard(board), rule, pictures });
}

const VERSION = 2;
const bytesOf = (code) => decodeCode(code, VERSION).payload;
const codeOf = (table, name = '') => writeChallenge(table.position, name);
const payloadOf = (code) => decodePayload(VERSION, bytesOf(code));
const forged = (changes) => encodeCode(VERSION, encodePayload({ ...payloadOf(CODE), ...changes }));

const CODE = codeOf(literalBoard('ABCD-ABCD-EFFE').clear(900), 'Mei');
const LINK = `https://example.org/play/${CHALLENGE_ADDRESS}${CODE}`;
const CHALLENGE = readChallenge(CODE);

describe('a challenge', () => {
  it('carries any cleared board, with its times and score', () => {
    const property = (rule, pictures, seed, gaps, shuffleAt) => {
      const table = dealt(4, 6, rule, seed, pictures);
      gaps.forEach((gap, played) => {
        if (played === shuffleAt) table.play(shuffleMove(table.state, seededRandom(seed)));
        table.wait(gap).play(winningMoves(table.state)[0]);
      });
      const { run, state } = table.position;
      expect(readChallenge(codeOf(table, '小美'))).toMatchObject({
        setup: run.setup,
        rival: {
          name: '小美',
          timeMs: run.elapsed,
          score: state.score,
          helped: false,
          moves: state.history.done.map(({ at, move }) => ({ at, move })),
        },
      });
    };
    const gaps = fc.array(fc.oneof(fc.nat(4000), fc.nat(3_000_000)), {
      minLength: 12,
      maxLength: 12,
    });
    const [rules, sets] = [fc.constantFrom(...RULES), fc.constantFrom(...BUILT_IN_SETS)];
    fc.assert(fc.property(rules, sets, fc.nat(), gaps, fc.nat(24), property));
  });

  it('fits 7 × 12 into 600 characters, with the longest name and 20 hours of play', () => {
    const table = dealt(7, 12, 'down-right', 1, 'animals');
    // A pause from 2²¹ ms on takes a fourth byte, and 20 hours hold 34 of them.
    winningMoves(table.state).forEach((move, index) =>
      table.wait(index < 34 ? 2 ** 21 : 2 ** 14).play(move),
    );
    const code = codeOf(table, '连'.repeat(30));
    expect(readChallenge(code).rival.name).toBe('连'.repeat(20));
    expect((CHALLENGE_ADDRESS + code).length).toBeLessThanOrEqual(600);
  });

  it('carries any bytes in a code that no chat app would change', () => {
    const property = (payload) => {
      const code = encodeCode(VERSION, payload);
      expect(code).not.toMatch(CHAT_HAZARDS);
      expect(code).toMatch(/[\da-f]$/);
      expect(decodeCode(code, VERSION)).toEqual({ code, version: VERSION, payload });
    };
    const full = fc.nat(70).map((length) => new Uint8Array(length).fill(255));
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array({ maxLength: 700, size: 'max' }), full), property),
    );
  });

  it.each([
    ['undo', [UNDO, UNDO], false],
    ['rewind', [{ type: 'rewind', pairs: 2 }], true],
  ])('leaves out what %s took back, but not the time it cost', (_, takeBack, helped) => {
    const table = literalBoard('AABBCCDD').wait(100).play(pair(0, 1));
    table.play(pair(2, 3), { type: 'shuffle', board: '....CDDC' }, pair(5, 6), ...takeBack);
    const code = codeOf(table.wait(5000).play(pair(6, 7), pair(4, 5), pair(2, 3)));
    expect(payloadOf(code).moves).toEqual([
      { at: 100, move: pair(0, 1) },
      ...[pair(6, 7), pair(4, 5), pair(2, 3)].map((move) => ({ at: 5100, move })),
    ]);
    expect(readChallenge(code).rival).toMatchObject({
      timeMs: 5100,
      score: table.state.score,
      helped,
    });
  });

  it('names its rule and its pictures, so that a later release may add to either', () => {
    const setup = { board: 'ABCD-ABCD-EFFE', rule: 'still', pictures: 'planets' };
    expect(Buffer.from(bytesOf(CODE)).toString()).toMatch(/still.animals/s);
    expect(readChallenge(forged({ setup })).setup).toEqual(setup);
  });

  it('is called newer if it is of a later version', () => {
    expect(readChallenge(encodeCode(VERSION + 1, bytesOf(CODE)))).toEqual({ fault: 'newer' });
  });

  it('says that the sender had a hint', () => {
    const table = literalBoard('AABB').play(hint(0, 1)).clear();
    expect(readChallenge(codeOf(table)).rival.helped).toBe(true);
  });

  it('scores a Classic board on the terms that the friend will get', () => {
    const table = new Table(classic, classic.create(request())).clear(4000);
    expect(readChallenge(codeOf(table)).rival).toMatchObject({ score: 300, timeMs: 120_000 });
  });

  it('is not written for a run too long to be read', () => {
    const table = literalBoard(`AA${'.'.repeat(22)}${`-${'.'.repeat(24)}`.repeat(23)}`);
    for (let count = 0; count < 20; count++)
      table.play({ type: 'shuffle', board: table.position.run.setup.board });
    expect(codeOf(table.clear())).toBeUndefined();
  });

  it.each([
    ['<img src=x>', '<img src=x>'],
    ['  Ann\u202e\n', 'Ann'],
    [`${'a'.repeat(19)}😀`, 'a'.repeat(19)],
    ['👩‍🚀 Zoë', '👩‍🚀 Zoë'],
  ])('reads the name %j as %j', (name, shown) => {
    expect(readChallenge(forged({ name })).rival.name).toBe(shown);
    expect(payloadOf(codeOf(literalBoard('AA').clear(), name)).name).toBe(shown);
  });
});

describe('pasting', () => {
  const wrapped = (lineBreak) => LINK.match(/.{1,17}/g).join(lineBreak);

  it.each([
    ['the link', LINK],
    ['the bare code', ` ${CODE}\n`],
    ['chat around it', `Mei, 2026-03-02 10:15: beat this ${LINK} if you can 1-2-3`],
    ['Chinese chat with no spaces', `来挑战${LINK}，加油！`],
    ['a full stop', `${LINK}.`],
    ['brackets', `(<${LINK}>)!`],
    ['Markdown', `[${LINK}](${LINK})`],
    ['line breaks', wrapped('\r\n')],
    ['line breaks that became spaces', wrapped(' ')],
    ['a quoted mail', `> ${wrapped('\n> ')}`],
    ['invisible characters', wrapped('\u200b\u00ad')],
    ['an added query', `${LINK}?from=groupmessage`],
    ['a redirect', `https://example.com/?to=${encodeURIComponent(LINK)}&x=1`],
    ['a shortened preview first', `${LINK.slice(0, 60)}… ${LINK}`],
  ])('finds the challenge with %s', (_, text) => {
    expect(findChallenges(text)).toEqual([CHALLENGE]);
    expect(CHALLENGE.rival.name).toBe('Mei');
  });

  const LONG_CODE = codeOf(dealt(7, 12, 'down', 1).clear(900), 'Ada');
  const LONG_LINK = LINK.replace(CODE, LONG_CODE);
  const OTHER = readChallenge(LONG_CODE);

  it.each([
    ...Object.entries(MANGLES),
    ['each + as a space', (link) => link.replaceAll('+', ' ')],
    ['short dashes', (link) => link.replaceAll('-', '–')],
    ['a capital', (link) => link.replace('challenge', 'Challenge')],
    ['its code alone amid chat', () => `try ${LONG_CODE}, thanks`],
    [
      'one redirect in another, wrapped',
      (link) =>
        `https://example.com/?url=${encodeURIComponent(`https://example.net/l.php?u=${encodeURIComponent(link)}&h=1`)}&amp;data=05`.replace(
          /.{71}/g,
          '$&\n',
        ),
    ],
  ])('finds a long one with %s', (_, mangle) => {
    expect(LONG_CODE).toContain('+');
    expect(findChallenges(mangle(LONG_LINK))).toEqual([OTHER]);
  });

  it('mends a link of version 1 whose dashes and underscores were taken for markup', () => {
    const code = '1-36-AAAAA01laQZBQUJCQ0O_AwEBvwMDA_--AQUF6286a5ef';
    for (const dash of '—–') {
      const pasted = CHALLENGE_ADDRESS + code.replaceAll('--', dash).replaceAll('_', '\\_');
      expect(findChallenges(pasted)).toMatchObject([{ code }]);
    }
    expect(findChallenges(code.replaceAll('_', ''))).toEqual([{ fault: 'altered' }]);
  });

  it('gives each different challenge, and tells of a broken one', () => {
    const all = (...links) => findChallenges(links.join('\n\nOn Monday, Mei wrote:\n> '));
    expect(all(LONG_LINK, LINK, wrapped('\n> '))).toEqual([OTHER, CHALLENGE]);
    expect(all(LONG_LINK.slice(0, -30), LINK)).toEqual([{ fault: 'cut' }, CHALLENGE]);
    expect(all(LINK, LONG_LINK.replace('/2-', '/3-'))).toEqual([CHALLENGE, { fault: 'newer' }]);
  });

  it.each([...CRAFTED, '#/challenge/2-9999-', ' 1-99-AAAAAAA—'])(
    'is not held up by a paste full of %j',
    (piece) => {
      const start = performance.now();
      const [found] = findChallenges(`#/challenge/2-999-${piece.repeat(99_900 / piece.length)}x`);
      expect(found).toHaveProperty('fault');
      expect(performance.now() - start).toBeLessThan(2000);
    },
  );

  it.each([
    ['nothing', '', 'missing'],
    ['chat alone', 'See you at 5', 'missing'],
    ['a date', '2026-03-02', 'missing'],
    ['a phone number', '1-800-555-0100', 'missing'],
    ['a date without zeros', '3-2-2026', 'missing'],
    ['another address', 'https://example.org/#/classic', 'other-link'],
    ['a backup with a race in it', `{"format":"lianliankan-backup","code":"${CODE}"}`, 'backup'],
    ['a link cut before its code', 'https://example.org/#/challenge/', 'cut'],
    ['a link cut in its length', 'https://example.org/#/challenge/2-1… look', 'cut'],
    ['a cut link in brackets', `(${LINK.slice(0, -2)}).`, 'cut'],
    ['a cut link above other lines', `${LINK.slice(0, -9)}\nSent from my phone`, 'cut'],
    ['a link that lost its middle', LINK.slice(0, -30) + LINK.slice(-20), 'altered'],
    ['a changed link over lines', wrapped('\n').replace('-A', '-B'), 'altered'],
    ['a cut link', LINK.slice(0, -9), 'cut'],
    ['a cut link with chat after it', `${LINK.slice(0, -9)}… can you beat my time?`, 'cut'],
    ['a cut link with words after it', `${LINK.slice(0, -9)} can you beat my time`, 'cut'],
    ['a changed checksum', `${LINK.slice(0, -1)}x and so on`, 'altered'],
    ['a cut bare code', CODE.slice(0, -9), 'cut'],
    ['a link in lower case', LINK.toLowerCase(), 'altered'],
    ['a newer link', LINK.replace('/2-', '/3-'), 'newer'],
    ['a whole book', 'word '.repeat(30_000) + LINK, 'paste-too-long'],
    [
      'an oversized link',
      CHALLENGE_ADDRESS + encodeCode(VERSION, new Uint8Array(13_000)),
      'too-long',
    ],
  ])('names the fault of %s', (_, text, fault) => {
    expect(findChallenges(text)).toEqual([{ fault }]);
  });
});

describe('a damaged code', () => {
  it('is called cut wherever it ends', () => {
    for (let length = 0; length < CODE.length; length++) {
      expect(readChallenge(CODE.slice(0, length))).toEqual({ fault: 'cut' });
    }
  });

  it('is called altered whichever character of its body changes', () => {
    for (let index = CODE.indexOf('-', 2) + 1; index < CODE.length - 8; index++) {
      for (const other of [...'A0_!'].filter((each) => each !== CODE[index])) {
        const code = CODE.slice(0, index) + other + CODE.slice(index + 1);
        expect(readChallenge(code)).toEqual({ fault: 'altered' });
      }
    }
  });

  it('is too long by its size or by the size it claims', () => {
    expect(readChallenge(CODE.padEnd(MAX_CODE_LENGTH + 1, 'A'))).toEqual({ fault: 'too-long' });
    expect(readChallenge(`1-${'9'.repeat(400)}-AAAA`)).toEqual({ fault: 'too-long' });
  });

  const { moves, setup } = payloadOf(CODE);
  it.each([
    ['no moves', { moves: [] }],
    ['a board left uncleared', { moves: moves.slice(0, -1) }],
    ['a move after the win', { moves: [...moves, moves.at(-1)] }],
    ['a pair of two faces', { moves: [{ at: 0, move: pair(0, 1) }, ...moves] }],
    [
      'a pair with no route',
      {
        setup: { ...setup, board: 'AB-BA' },
        moves: [pair(0, 3), pair(1, 2)].map((move) => ({ at: 0, move })),
      },
    ],
    [
      'a shuffle that drops tiles',
      {
        moves: [{ type: 'shuffle', board: 'AA..-....-....' }, pair(0, 1)].map((move) => ({
          at: 0,
          move,
        })),
      },
    ],
    ['a ragged board', { setup: { ...setup, board: 'AA-B' } }],
    [
      'more than a day of play',
      { moves: moves.map(({ move }) => ({ at: MAX_PLAY_MS + 1, move })) },
    ],
  ])('is illegal with a true checksum and %s', (_, changes) => {
    expect(readChallenge(forged(changes))).toEqual({ fault: 'illegal' });
  });

  it('gives a fault or the very same challenge, whatever happens to its text', () => {
    const character = fc.oneof(
      fc.constantFrom(...'-_%#/01Aa'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const verdicts = new Set();
    const property = (edits) => {
      const [found] = findChallenges(spliced(LINK, edits).join(''));
      verdicts.add(found.fault ?? 'accepted');
      if (!('fault' in found)) expect(found).toEqual(CHALLENGE);
    };
    fc.assert(fc.property(splices(character), property), { numRuns: 2000 });
    expect([...verdicts]).toEqual(expect.arrayContaining(['accepted', 'altered', 'cut']));
  });

  it('is accepted with forged bytes only if its moves really clear its board', () => {
    const verdicts = new Set();
    const property = (edits) => {
      const code = encodeCode(VERSION, Uint8Array.from(spliced(bytesOf(CODE), edits)));
      const read = readChallenge(code);
      verdicts.add(read.fault ?? 'accepted');
      if ('fault' in read) return;
      const table = new Table(addressBoard, read.setup);
      for (const { at, move } of payloadOf(code).moves)
        table.wait(at - table.position.run.elapsed).play(move);
      expect(table.outcome).toMatchObject({
        won: true,
        timeMs: read.rival.timeMs,
        score: read.rival.score,
      });
    };
    fc.assert(fc.property(splices(fc.nat(255)), property), { numRuns: 3000 });
    expect([...verdicts].sort()).toEqual(['accepted', 'altered', 'illegal']);
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random';
import { isCode, randomCode } from '../../../src/core/room/code';
import { findChallenges } from '../../../src/modes/challenge/find-challenges';
import { findAddress } from '../../../src/modes/room/rules/find-room';
import { dailyChallenge } from '../../support/play';

const LINK = 'https://example.org/link/#/room/K7M4QX';

test.for([
  'K7M4QX',
  'k7m 4qx',
  ' K 7 M 4 Q X\n',
  'K7M\u00a04QX',
  'k7m-4qx',
  'K7M–4QX.',
  '“K7M4QX”',
  'Ｋ７Ｍ　４ＱＸ',
  'к7м4Qх',
  '\ufeffK7M\u200b4QX',
  'The code is K7M 4QX, hurry!',
  '房间号K7M4QX快来',
  LINK,
  LINK.toLowerCase(),
  `<${LINK}>.`,
  `[Join](${LINK})`,
  `${LINK}?utm_source=chat`,
  `${LINK}/`,
  `${LINK}快来玩`,
  `${LINK} see you`,
  `Play Lianliankan with me in room K7M 4QX. ${LINK}\n${LINK}`,
  '> https://example.org/#/ro\r\n> om/K7M\r\n> 4QX',
  `https://chat.example/out?to=${encodeURIComponent(LINK)}&x=1`,
  '#/room/K7M%204QX',
])('%j leads to its room', (text) => {
  expect(findAddress(text)).toBe('#/room/K7M4QX');
});

test.for([
  ['', { fault: 'length' }],
  ['K7M4Q', { fault: 'length' }],
  ['K7M4QXX', { fault: 'length' }],
  [`${LINK}X`, { fault: 'length' }],
  [LINK.slice(0, -1), { fault: 'length' }],
  ['K7M4OX', { fault: 'letter', letter: 'O' }],
  ['#/room/k7m41x', { fault: 'letter', letter: '1' }],
  [`${LINK} or https://example.org/#/room/AAAAAA`, { fault: 'several' }],
  ['K7M4QX or AAA AAA', { fault: 'several' }],
  ['https://example.org/#/daily', { fault: 'other-link' }],
  ['x'.repeat(100_001), { fault: 'too-long' }],
])('%#: a text that leads nowhere names the cause', ([text, fault]) => {
  expect(findAddress(text)).toEqual(fault);
});

test('a pasted challenge arrives at its screen as it would from that screen’s own field', async () => {
  const [one, other] = await Promise.all(
    ['Mei', 'Bao'].map((name) => dailyChallenge('2026-03-02', name)),
  );
  const wrapped = `Beat this: https://example.org/${one}`.replace(/.{60}/g, '$&\n');
  for (const text of [one, wrapped, `${one} and ${other}`, one.slice(0, -20)]) {
    expect(findChallenges(findAddress(text))).toEqual(findChallenges(text));
  }
  expect(findAddress(`${LINK} ${one}`)).toEqual({ fault: 'several' });
});

test('a challenge in a message that was cut in mid-emoji still arrives', async () => {
  const link = await dailyChallenge('2026-03-02', 'Mei');
  expect(findChallenges(findAddress(`${link} \ud83d`))).toEqual(findChallenges(link));
});

test('every code that a server draws is read back, in any case', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const code = randomCode(seededRandom(seed));
      expect([isCode(code), /[01258BILOSUVZ]/.test(code)]).toEqual([true, false]);
      expect(findAddress(code.toLowerCase())).toBe(`#/room/${code}`);
    }),
  );
});

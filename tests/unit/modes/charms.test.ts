import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FACES } from '../../../src/build/art/faces';
import { asOneLine } from '../../../src/games/link/challenge/find-codes';
import { otherAddressesIn } from '../../../src/games/link/challenge/other-links';
import { CHARM_IDS } from '../../../src/games/link/charms/charms';
import { readRunCode, writeRunCode } from '../../../src/games/link/charms/run-link';
import { ranksWon } from '../../../src/modes/charms/progress';
import { charmsMode } from '../../../src/modes/charms/rules';
import { findAddress } from '../../../src/modes/room/rules/find-room';
import { MANGLES } from '../../support/chat';
import { request } from '../../support/play';

const RUN = { seed: 123_456_789, rank: 3, boardsWon: 7, score: 4321 };
const CODE = writeRunCode(RUN);
const LINK = `https://someone.github.io/a-long-name-of-a-repository/#/charms/${CODE}`;

describe('a sent run', () => {
  test('is read as it was written', () => {
    const whole = (max, min = 0) => fc.integer({ min, max });
    const anyRun = fc.record({
      seed: whole(2 ** 31 - 1),
      rank: whole(6, 1),
      boardsWon: whole(12),
      score: whole(2 ** 31 - 1),
    });
    fc.assert(
      fc.property(anyRun, (run) => void expect(readRunCode(writeRunCode(run))).toEqual(run)),
    );
  });

  test.for(Object.keys(MANGLES))('is found in spite of %s', (name) => {
    const text = MANGLES[name](LINK);
    expect(otherAddressesIn(asOneLine(text))).toEqual([`#/charms/${CODE}`]);
    expect(findAddress(text)).toBe(`#/charms/${CODE}`);
  });

  test('is found beside its shortened copy, but not among two', () => {
    expect(findAddress(`${LINK.slice(0, -8)}… ${LINK} thanks`)).toBe(`#/charms/${CODE}`);
    expect(findAddress(`${LINK} #/charms/${writeRunCode({ ...RUN, seed: 1 })}`)).toEqual({
      fault: 'several',
    });
  });

  test('says that it is cut, altered or newer', () => {
    for (let at = 0; at < CODE.length; at++) {
      expect(readRunCode(CODE.slice(0, at))).toBe('cut');
      const other = CODE[at] === '1' ? '2' : '1';
      expect(readRunCode(CODE.slice(0, at) + other + CODE.slice(at + 1))).toBe('altered');
    }
    expect(readRunCode(writeRunCode({ ...RUN, rank: 7 }))).toBe('newer');
    expect(readRunCode(writeRunCode({ ...RUN, boardsWon: 13 }))).toBe('altered');
  });

  test('is the same run for the friend, whatever rank they have chosen', () => {
    const setup = charmsMode.create(request({ variant: CODE, options: { rank: 5 } }));
    expect(setup).toMatchObject({ seed: RUN.seed, rank: 3, toBeat: { boardsWon: 7, score: 4321 } });
    expect(charmsMode.restart({ run: { setup } })).toEqual(setup);
  });
});

test('a week’s run lasts from Monday to Sunday, across a new year too', () => {
  const seedOn = (today, seed) =>
    charmsMode.create(request({ variant: 'weekly', today }, seed)).seed;
  const [sunday, ...week] = ['2026-12-27', '2026-12-28', '2027-01-01', '2027-01-03'].map(seedOn);
  expect(new Set(week).size).toBe(1);
  expect([sunday, seedOn('2027-01-04')]).not.toContain(week[0]);
});

test('a link to the weekly run is that run while its week lasts', () => {
  const weekly = charmsMode.create(request({ variant: 'weekly', today: '2027-01-04' }));
  const variant = writeRunCode({ ...RUN, seed: weekly.seed, rank: weekly.rank });
  const weekOn = (today) => charmsMode.create(request({ variant, today })).week;
  expect(['2027-01-10', '2027-01-11'].map(weekOn)).toEqual(['2027-01-04', undefined]);
});

test('a rank that is won by a friend’s link counts once those below it are won', () => {
  const wonOf = (...ranks) =>
    ranksWon({ feats: Object.fromEntries(ranks.map((rank) => [`charms/rank/${rank}`, 1])) });
  expect([wonOf(), wonOf(3), wonOf(1, 3), wonOf(1, 2, 3)]).toEqual([0, 0, 1, 3]);
});

test('no charm or guardian has the picture of another, or of any tile', () => {
  const picturesIn = (file) =>
    Array.from(
      readFileSync(`src/modes/charms/${file}.ts`, 'utf8').matchAll(/'drawing:(.+)'/g),
      ([, name]) => name,
    );
  const charms = picturesIn('words/charm-words');
  const all = [...charms, ...picturesIn('words/guardian-words'), ...picturesIn('play/board-view')];
  expect(charms).toHaveLength(CHARM_IDS.length);
  expect(new Set(all).size).toBe(all.length);
  expect(
    Object.values(FACES)
      .flat()
      .filter((face) => all.includes(face)),
  ).toEqual([]);
});

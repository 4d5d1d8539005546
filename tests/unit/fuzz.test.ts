// Every reader of outside text, on real samples that are cut, mended, joined and blown up. The tests
// beside each reader check what it accepts; these check that none throws, hangs or swells.
import { unzipSync, zipSync } from 'fflate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entrySchema } from '../../src/core/room/line';
import { checked } from '../../src/core/schemas';
import { asOneLine, readWithAnyDashes } from '../../src/games/link/challenge/find-codes';
import { runCodeAt } from '../../src/games/link/challenge/other-links';
import { readRunCode } from '../../src/games/link/charms/run-link';
import { readMadeBoard } from '../../src/games/link/made/made-link';
import { cleanBoardVariant } from '../../src/modes/board/clean-variant';
import { readBoardAddress } from '../../src/modes/board/rules';
import { findChallenges } from '../../src/modes/challenge/find-challenges';
import { afterEntry } from '../../src/modes/room/rules';
import { findAddress } from '../../src/modes/room/rules/find-room';
import { EMPTY_ROOM } from '../../src/modes/room/rules/room';
import { readArchive } from '../../src/store/formats/archive';
import { readBackups } from '../../src/store/formats/backup';
import { cleanAddress } from '../../src/ui/shell/clean-address';
import { CRAFTED, MANGLES } from '../support/chat';
import { spliced, splices } from '../support/mutations';
import { MODES } from '../support/play';
import { sampleEvening } from '../support/room-sample';
import { samplesOf } from '../support/samples';

const textOf = (version, name) => samplesOf(version).bytesOf(name).toString().trim();
const after = (head, text) => text.slice(text.indexOf(head) + head.length);

const [RUN, MADE] = ['charms-link.txt', 'made-link.txt'].map((name) => textOf(3, name));
const CHALLENGES = [1, 2, 3].map((version) => samplesOf(version).challengeLink);
const BOARD = '#/board/left/_A=A++-(7)B(12)0B_0';
const LINKS = [
  RUN,
  MADE,
  ...CHALLENGES,
  BOARD,
  'https://example.com/#/room/K7M4QX',
  '#/journey/37',
];
const BACKUPS = [1, 2, 3].map((version) => textOf(version, 'backup.json'));

const ADDRESSED = [
  { id: 'journey', hasVariant: true },
  { id: 'board', cleanVariant: cleanBoardVariant },
];

/** Each with its samples, and how many times it is tried. */
const READERS = {
  'an address': [(text) => cleanAddress(after('#', text), ADDRESSED, []), LINKS, 1000],
  'a board': [(text) => readBoardAddress(cleanBoardVariant(text)), [after('board/', BOARD)], 1000],
  'a room’s code': [findAddress, LINKS, 1000],
  'a challenge': [findChallenges, CHALLENGES, 500],
  'a run of Charms': [
    (text) => readRunCode(runCodeAt(asOneLine(text))),
    [after('charms/', RUN)],
    1000,
  ],
  'a made board': [
    (text) => readWithAnyDashes(asOneLine(text), readMadeBoard),
    [after('made/', MADE)],
    500,
  ],
  'a backup': [(text) => readBackups(text, MODES), BACKUPS, 150],
};

const place = fc.noBias(fc.nat());
const insert = (text, at, piece) =>
  text.slice(0, at % (text.length + 1)) + piece + text.slice(at % (text.length + 1));
const character = fc.oneof(
  fc.constantFrom(...'#/%-+&;"{}[]\\01Aa'),
  fc.string({ unit: 'binary', maxLength: 1 }),
);

/** One thing that befalls a text. */
const mishap = fc.oneof(
  splices(character).map((edits) => (text) => spliced(text, edits).join('')),
  place.map((at) => (text) => text.slice(0, 1 + (at % text.length))),
  fc
    .constantFrom(...Object.values(MANGLES))
    .map((mangle) => (text) => mangle(` ${text.toWellFormed()}`)),
  fc.tuple(place, fc.constantFrom(...LINKS)).map(
    ([at, link]) =>
      (text) =>
        insert(text, at, link),
  ),
  fc.tuple(place, fc.constantFrom(...CRAFTED), fc.nat(30_000)).map(
    ([at, piece, count]) =>
      (text) =>
        insert(text, at, piece.repeat(count)),
  ),
  fc.tuple(place, fc.nat(30), fc.nat(3000)).map(
    ([at, length, count]) =>
      (text) =>
        insert(text, at, text.substr(at % text.length, length).repeat(count)),
  ),
);

const sizeOf = (value) => JSON.stringify(value).length;

test.for(Object.keys(READERS))(
  '%s is read or refused, in no more room than it took',
  async (name) => {
    const [read, samples, numRuns] = READERS[name];
    const usual = Math.max(...(await Promise.all(samples.map(read))).map(sizeOf));
    const answers = new Set();
    const property = async (sample, mishaps) => {
      const text = mishaps.reduce((each, befall) => befall(each) || ' ', sample);
      const answer = await read(text);
      answers.add(JSON.stringify(answer));
      // Percent-encoding makes nine characters of one.
      expect(sizeOf(answer)).toBeLessThan(4 * usual + 9 * text.length);
    };
    const mishaps = fc.array(mishap, { minLength: 1, maxLength: 3 });
    await fc.assert(fc.asyncProperty(fc.constantFrom(...samples), mishaps, property), { numRuns });
    expect(answers.size).toBeGreaterThan(2);
  },
);

test('a real archive, stored or deflated, is read or refused whatever befalls its bytes', async () => {
  const archives = ['backup.zip', 'photos.lianliankan'].flatMap((name) => {
    const bytes = samplesOf(3).bytesOf(name);
    return [bytes, zipSync(unzipSync(bytes))];
  });
  const verdicts = new Set();
  const property = async (bytes, edits) => {
    const read = await readArchive(new Blob([Uint8Array.from(spliced(bytes, edits))]));
    verdicts.add(typeof read === 'string' ? read : 'accepted');
    for (const photo of read.photos?.values() ?? [])
      expect(photo.length).toBeLessThan(2 * archives[0].length);
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...archives), splices(fc.nat(255)), property), {
    numRuns: 200,
  });
  expect([...verdicts]).toEqual(expect.arrayContaining(['accepted', 'damaged']));
});

test('a room stays small, whoever sends an evening’s messages again in whatever order', () => {
  const { entries } = sampleEvening();
  const fold = (room, entry) => afterEntry(room, entry) ?? room;
  const rooms = [EMPTY_ROOM];
  for (const entry of entries) rooms.push(fold(rooms.at(-1), entry));
  const usual = Math.max(...rooms.map(sizeOf));
  const bodies = entries.flatMap(({ body }) => body ?? []);
  const events = ['away', 'back', 'left', 'removed', 'host', 'locked'].map((event) => ({ event }));
  const message = fc.oneof(
    { arbitrary: fc.constantFrom(...bodies).map((body) => ({ id: 1, body })), weight: 20 },
    { arbitrary: fc.constantFrom(...events), weight: 1 },
    {
      arbitrary: fc.dictionary(fc.constantFrom('id', 'body', 'event', 'seat'), fc.jsonValue()),
      weight: 1,
    },
  );
  const messages = fc.array(fc.tuple(fc.nat(3), message), { minLength: 300, maxLength: 600 });
  let changes = 0;
  const property = (from, sent) => {
    let room = rooms[from + 1];
    for (const [index, [seat, message]] of sent.entries()) {
      const stamp = { n: from + index + 2, at: entries[from].at + 300 * index, seat };
      const entry = checked(entrySchema, { ...stamp, ...message });
      const next = entry ? fold(room, entry) : room;
      changes += Number(next.round !== room.round);
      room = next;
    }
    expect(sizeOf(room)).toBeLessThan(2 * usual);
  };
  fc.assert(fc.property(fc.nat(entries.length - 1), messages, property), { numRuns: 60 });
  expect(changes).toBeGreaterThan(100);
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../../../src/core/lists';
import { PICTURE_SETS } from '../../../../src/core/pictures';
import { giveUp } from '../../../../src/core/run';
import { MAX_BACKUP_BYTES, readBackups, writeBackup } from '../../../../src/store/formats/backup';
import { emptyDraft } from '../../../../src/games/link/made/draft';
import { NO_MADE_BOARDS } from '../../../../src/store/formats/made-boards';
import { NO_RECORDS } from '../../../../src/store/formats/records';
import { withResult } from '../../../../src/store/records';
import { BACKGROUNDS, THEMES } from '../../../../src/store/settings';
import { FIRST_SETTINGS } from '../../../../src/store/formats/settings';
import { CHAT_HAZARDS, CRAFTED, MANGLES, smartened } from '../../../support/chat';
import { spliced, splices } from '../../../support/mutations';
import { MODES, Table, midGame, playAtRandom, sampleSetup } from '../../../support/play';
import { anyRecords, exported } from '../../../support/records';
import { samplesOf } from '../../../support/samples';

function read(source) {
  const found = readBackups(source, MODES);
  expect(found).toHaveLength(1);
  return found[0];
}

const bytesOf = (text, encoding = 'utf8') => new Uint8Array(Buffer.from(text, encoding));
const bigEndian = (text) => new Uint8Array(Buffer.from(text, 'utf16le').swap16());
const gameAt = (mode, position) => ({ mode, game: { id: mode.id, stamp: 'tab.1', position } });

let backup;
let text;

beforeAll(async () => {
  const outcome = {
    category: 'daily',
    won: true,
    timeMs: 900,
    day: { date: '2026-03-02', onTime: true, helped: false },
  };
  backup = {
    exportedAt: '2026-03-02T12:00:00.000Z',
    settings: { ...FIRST_SETTINGS, name: 'Zoë “小美”😀 *_{"\\ &lt;%20--' },
    records: exported(withResult(NO_RECORDS, 'first', outcome, 5)),
    made: {
      ...NO_MADE_BOARDS,
      boards: [
        {
          id: 'a',
          changedAt: 5,
          draft: { ...emptyDraft(1), cells: 'A**A-a..a', message: '“福” -- *_' },
        },
      ],
    },
    games: await Promise.all(MODES.map(async (mode) => gameAt(mode, await midGame(mode)))),
    leftOut: [],
  };
  text = writeBackup(backup).text;
});

/** Written again by another program, which leaves letters unescaped. */
const indented = (indent = 2) => JSON.stringify(JSON.parse(text), null, indent);
const wrapped = (lineBreak) => text.match(/.{1,72}/g).join(lineBreak);

function edited(edit) {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
}

describe('a backup', () => {
  it('carries any settings, records and unfinished games', async () => {
    const setups = await Promise.all(MODES.map((mode) => sampleSetup(mode)));
    const changes = fc.record({
      name: fc.string({ unit: 'binary', maxLength: 20 }),
      sound: fc.boolean(),
      theme: fc.constantFrom(...THEMES),
      pictures: fc.constantFrom(...PICTURE_SETS),
      background: fc.constantFrom(...BACKGROUNDS),
    });
    const property = (settings, records, modes, seed) => {
      const games = modes.map((mode) => {
        const positions = playAtRandom(mode, setups[MODES.indexOf(mode)], seed);
        const open = positions.filter(({ status }) => status === 'playing');
        return gameAt(mode, open[seed % open.length]);
      });
      const sent = {
        ...backup,
        settings: { ...FIRST_SETTINGS, ...settings },
        records: exported(records),
        games,
      };
      expect(read(bytesOf(writeBackup(sent).text))).toEqual(sent);
    };
    const modes = fc.shuffledSubarray(MODES, { maxLength: 3 });
    fc.assert(fc.property(changes, anyRecords('phone'), modes, fc.nat(), property), {
      numRuns: 40,
    });
  });

  it.each([
    ['as pasted text', () => text],
    ['with a byte-order mark', () => bytesOf(`\ufeff${indented()}`)],
    ['pasted with a byte-order mark', () => `\ufeff${text}`],
    ['with CRLF', () => bytesOf(`${indented().replaceAll('\n', '\r\n')}\r\n`)],
    ['indented with tabs', () => bytesOf(indented('\t'))],
    ['in UTF-16LE', () => bytesOf(`\ufeff${indented()}`, 'utf16le')],
    ['in UTF-16BE', () => bigEndian(`\ufeff${indented()}`)],
    ['in UTF-16LE with no mark', () => bytesOf(indented(), 'utf16le')],
    ['in UTF-16BE with no mark', () => bigEndian(indented())],
    ['saved in a Windows code page', () => bytesOf(text, 'latin1')],
    [
      'with its keys in another order',
      () =>
        JSON.stringify(JSON.parse(text), (_, value) =>
          value?.constructor === Object
            ? Object.fromEntries(Object.entries(value).reverse())
            : value,
        ),
    ],
    ['with an unknown field', () => edited((data) => (data.note = 'old phone :-}'))],
    [
      'with its date in another zone',
      () => edited((data) => (data.exportedAt = '2026-03-02T20:00:00+08:00')),
    ],
    ['with a space in its date', () => text.replace('T12:', ' 12:')],
    ['with a space where two messages met', () => text.replace('bestTimeMs', 'best TimeMs')],
    ['in a code fence', () => `\`\`\`json\n${indented()}\n\`\`\`\n`],
    ['amid chat', () => `Me, 10:15: my backup ${text} (sent from my phone)`],
    ['broken over lines', () => wrapped('\r\n')],
    ['quoted in a mail', () => `> ${wrapped('\n> ')}`],
    ['indented with no-break spaces', () => indented().replaceAll(' ', '\u00a0')],
    ['of exactly 5 MB', () => bytesOf(text.padEnd(MAX_BACKUP_BYTES))],
  ])('reads the same %s', (_, source) => {
    expect(read(source())).toEqual(backup);
  });
});

describe('a backup sent through chat', () => {
  const inMessages = (head) =>
    text
      .match(/.{1,700}/g)
      .map((part, at) => head(at + 1) + part)
      .join('\n');

  it('holds nothing that an app would change, whatever its texts are', () => {
    const unit = fc.constantFrom(...'-.*_ ~`"\\A7');
    const note = fc.oneof(fc.string({ unit, size: 'large' }), fc.constant('A-'.repeat(400)));
    const property = (each) => {
      const settings = { ...backup.settings, note: each };
      const written = writeBackup({ ...backup, settings }).text;
      expect(written).not.toMatch(CHAT_HAZARDS);
      expect(JSON.parse(written).settings).toEqual(settings);
      expect(read(smartened(written)).settings).toEqual(settings);
    };
    fc.assert(fc.property(note, property), { numRuns: 20 });
  });

  it.each(Object.entries(MANGLES))('reads the same with %s', (_, mangle) => {
    expect(read(mangle(text))).toEqual(backup);
  });

  it.each([' > ', '\u200b\u00ad\u2060', '\r\n> '])(
    'keeps the name wherever %j breaks it',
    (mark) => {
      const short = writeBackup({ ...backup, games: [] }).text;
      const [start, end] = [short.indexOf('"name"'), short.indexOf('"isNewcomer"')];
      for (let at = start; at < end; at++) {
        const broken = [short.slice(0, 9), short.slice(9, at), short.slice(at)].join(mark);
        expect(read(broken).settings).toEqual(backup.settings);
      }
    },
  );

  it.each([
    ['no headings', () => '\n'],
    ['a sender on each', () => '[10:15, 02/03/2026] Mei Lin: '],
    ['a number for a sender', () => '02/03/2026, 10:15 - +44 7700 900123: '],
    ['a heading above each', () => '\nMei, [2 Mar 2026 at 10:15]\n'],
    ['Chinese headings', () => '小美：\n'],
    ['a count on each', (part) => `(${part}/9) `],
  ])('reads the same in several messages with %s', (_, head) => {
    expect(read(inMessages(head))).toEqual(backup);
  });

  it('reads version 1 after smart punctuation, with the space in its name', () => {
    const old = readFileSync('tests/fixtures/v1/backup.json', 'utf8');
    expect(read(old).settings.name).toContain(' ');
    expect(read(smartened(old))).toEqual(read(old));
    expect(read(old.replaceAll('..', '.\u200b.').replaceAll('-', '–'))).toEqual(read(old));
  });

  it('gives each different backup, and tells of a broken one', () => {
    const older = { ...backup, exportedAt: '2026-02-01T12:00:00.000Z', games: [] };
    const other = writeBackup(older).text;
    const all = (...parts) => readBackups(parts.join('\nMei wrote:\n> '), MODES);
    expect(all(text, other, text)).toEqual([backup, older]);
    expect(all(other.slice(0, -40), text)).toEqual([{ fault: 'cut' }, backup]);
    expect(all(text, other.replace('[]', '[,]'))).toEqual([backup, { fault: 'damaged' }]);
    expect(all(text, `${text.slice(0, 200)}…`)).toEqual([backup]);
    expect(all(...Array(11).fill(other))).toEqual([{ fault: 'too-many' }]);
  });

  it.each([...CRAFTED, '"name":"', '{"format":"lianliankan-backup"', '{'])(
    'is not held up by a paste full of %j',
    (piece) => {
      const start = performance.now();
      expect(read(`x${piece.repeat(200_000 / piece.length)}x`)).toHaveProperty('fault');
      expect(performance.now() - start).toBeLessThan(2000);
    },
  );
});

describe('every export imports:', () => {
  const levels = (count, change) => {
    const { mode, game } = backup.games.find(({ mode }) => mode.id === 'journey');
    const { position } = game;
    return range(count).map((index) => {
      const run = {
        ...position.run,
        setup: { ...position.run.setup, level: index + 1 },
        ...change,
      };
      return gameAt(mode, { ...position, run });
    });
  };

  it('one of 1,001 unfinished levels', () => {
    const sent = { ...backup, games: levels(1001) };
    expect(read(writeBackup(sent).text).games).toHaveLength(1001);
  });

  it('one whose games would pass 5 MB, with the latest of them', () => {
    const moves = Array(50_000).fill({ at: 0, move: { type: 'help' } });
    const games = levels(4, { moves });
    const { text: written, gamesLeftOut } = writeBackup({ ...backup, games });
    expect(read(written).games.map(({ game }) => game.position.run.setup)).toEqual(
      games.slice(0, 3).map(({ game }) => game.position.run.setup),
    );
    expect(gamesLeftOut).toBe(1);
  });

  it('one whose reviews just fit, and without them one that they would take past 5 MB', () => {
    const tapes = samplesOf(3).sample('tapes');
    const withMoves = (count) => {
      const moves = Array(count).fill({ at: 0, move: { type: 'help' } });
      return writeBackup({ ...backup, games: levels(4, { moves }), tapes });
    };
    const [one, two] = [1, 2].map((count) => withMoves(count).text.length);
    const most = Math.floor((MAX_BACKUP_BYTES - one) / (two - one));
    const [full, overfull] = [withMoves(most), withMoves(most + 2)];
    expect([full.leavesTapesOut, overfull.leavesTapesOut]).toEqual([false, true]);
    expect(read(full.text).tapes).toEqual(tapes);
    expect(read(overfull.text).games).toHaveLength(4);
  });
});

describe('a backup from a later release', () => {
  it.each([
    ['an unknown mode', 'chess', (save) => (save.mode = 'chess')],
    ['a later version of a mode', 'journey', (save) => save.modeVersion++],
    ['later rules', 'journey', (save) => save.gameVersion++],
    ['an unknown level', 'journey', (save) => (save.run.setup.level = 100_000_000)],
  ])('leaves out a game of %s, says so, and keeps the rest', (_, leftOut, change) => {
    const games = backup.games.filter(({ mode }) => mode.id !== 'journey');
    const source = edited((data) => change(data.games.find(({ mode }) => mode === 'journey')));
    expect(read(source)).toEqual({ ...backup, games, leftOut: [leftOut] });
  });

  it('keeps unknown settings, records and picture sets as they are', () => {
    const { settings, records, games } = read(
      edited((data) => {
        Object.assign(data.settings, { theme: 'pink', volume: 0.5 });
        data.records.tallies['big-chess/8x8'] = { played: 1, won: 1 };
        data.games[0].run.setup.pictures = 'planets';
      }),
    );
    expect(settings).toEqual({ ...backup.settings, theme: 'pink', volume: 0.5 });
    expect(records.tallies['big-chess/8x8']).toEqual({ played: 1, won: 1 });
    expect(games[0].game.position.run.setup.pictures).toBe('planets');
  });
});

describe('a refusal', () => {
  const tallies = Object.fromEntries(
    range(2001).map((n) => [`journey/${n}`, { played: 1, won: 1 }]),
  );

  it.each([
    ['a file over 5 MB', 'too-large', () => bytesOf(text.padEnd(MAX_BACKUP_BYTES + 1))],
    ['a paste over 5 MB', 'too-large', () => text.padEnd(MAX_BACKUP_BYTES + 1)],
    ['an empty file', 'empty', () => new Uint8Array()],
    ['blank text', 'empty', () => '\ufeff \r\n'],
    ['other JSON', 'not-a-backup', () => '{"version":1,"games":[]}'],
    ['null', 'not-a-backup', () => 'null'],
    ['a picture', 'not-a-backup', () => Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 0x10, 0x4a)],
    ['a challenge link', 'not-a-backup', () => 'https://example.org/#/challenge/1-4-AAAA00000000'],
    ['endless nesting', 'not-a-backup', () => '['.repeat(1_000_000)],
    ['a cut file in UTF-16', 'cut', () => bytesOf(text, 'utf16le').slice(0, 1001)],
    ['a cut paste with chat after it', 'cut', () => `${text.slice(0, -50)}… Read more`],
    ['a later message alone', 'cut', () => text.slice(2000)],
    ['talk of a backup', 'not-a-backup', () => 'see lianliankan-backup.json {sorry}'],
    ['single quotes', 'damaged', () => text.replaceAll('"', "'")],
    ['a newer version', 'newer', () => '{"format":"lianliankan-backup","version":3}'],
    ['no version', 'damaged', () => edited((data) => delete data.version)],
    ['a stray comma', 'damaged', () => `${text.slice(0, -1)},}`],
    ['a stray comma in a code fence', 'damaged', () => `\`\`\`\n${text.slice(0, -1)},}\n\`\`\``],
    ['an ambiguous date', 'damaged', () => edited((data) => (data.exportedAt = '02/03/2026'))],
    ['newer settings', 'newer', () => edited((data) => data.settings.version++)],
    ['newer records', 'newer', () => edited((data) => data.records.version++)],
    ['settings that are a list', 'damaged', () => edited((data) => (data.settings = []))],
    ['huge settings', 'damaged', () => edited((data) => (data.settings.note = 'x'.repeat(20_000)))],
    [
      'endlessly nested settings',
      'damaged',
      () => text.replace('"sound":true', `"deep":${'['.repeat(100_000)}${']'.repeat(100_000)}`),
    ],
    ['four stars', 'damaged', () => edited((data) => (data.records.tallies.daily.stars = 4))],
    ['too many tallies', 'damaged', () => edited((data) => (data.records.tallies = tallies))],
    ['two games for one slot', 'damaged', () => edited(({ games }) => games.push(games[0]))],
    [
      'an illegal move',
      'damaged',
      () => edited(({ games }) => (games[0].run.moves[0].move = { type: 'pair', pair: [0, 0] })),
    ],
    [
      'a finished game',
      'damaged',
      () =>
        writeBackup({
          ...backup,
          games: [gameAt(MODES[0], giveUp(backup.games[0].game.position))],
        }).text,
    ],
  ])('of %s says %s', (_, fault, source) => {
    expect(read(source())).toEqual({ fault });
  });

  it('says cut wherever the text ends, once it has named its format', () => {
    const faults = range(text.length)
      .slice(text.indexOf(','))
      .map((length) => read(text.slice(0, length)).fault);
    expect([...new Set(faults)]).toEqual(['cut']);
  });
});

describe('a mutated backup', () => {
  /** Plays each accepted game move by move, as a player would have had to. */
  function expectLegal(accepted) {
    for (const { mode, game } of accepted.games) {
      const { setup, terms, moves, elapsed } = game.position.run;
      const table = new Table(mode, setup, terms);
      for (const { at, move } of [...moves, { at: elapsed }]) {
        expect(at).toBeGreaterThanOrEqual(table.position.run.elapsed);
        table.wait(at - table.position.run.elapsed);
        if (move !== undefined) table.play(move);
      }
      expect(table.position).toEqual(game.position);
    }
    expect(writeBackup(read(writeBackup(accepted).text)).text).toBe(writeBackup(accepted).text);
  }

  /** Reads many mutations of a backup of one game, and returns the verdicts that came up. */
  function verdictsOn(mutation, mutate) {
    const verdicts = new Set();
    const property = (index, change) => {
      const result = read(
        mutate(writeBackup({ ...backup, games: [backup.games[index]] }).text, change),
      );
      verdicts.add(result.fault ?? 'accepted');
      if (!result.fault) expectLegal(result);
    };
    fc.assert(fc.property(fc.noBias(fc.nat(MODES.length - 1)), mutation, property), {
      numRuns: 1500,
    });
    return [...verdicts].sort();
  }

  const fieldsOf = (parent) =>
    Object.entries(parent).flatMap(([key, value]) => [
      { parent, key },
      ...(value && typeof value === 'object' ? fieldsOf(value) : []),
    ]);

  it('is refused or legal, whatever happens to its bytes', () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...bytesOf('019-.e"{}[],AB*')));
    const mutate = (whole, edits) => Uint8Array.from(spliced(bytesOf(whole), edits));
    expect(verdictsOn(splices(byte), mutate)).toEqual(
      expect.arrayContaining(['accepted', 'cut', 'damaged', 'not-a-backup']),
    );
  });

  it('is refused or legal, whatever value a field is given', () => {
    const odd = fc.constantFrom(undefined, -1, 0.5, 86_400_000, 2 ** 53, '', 'constructor', 'AA');
    const value = fc.oneof(fc.nat(60), odd, fc.jsonValue({ maxDepth: 1 }));
    const mutate = (whole, [place, replacement]) => {
      const data = JSON.parse(whole);
      const fields = fieldsOf(data);
      const { parent, key } = fields[place % fields.length];
      parent[key] = replacement;
      return JSON.stringify(data);
    };
    expect(verdictsOn(fc.tuple(fc.noBias(fc.nat()), value), mutate)).toEqual([
      'accepted',
      'damaged',
      'newer',
      'not-a-backup',
    ]);
  });
});

// Players hold data like these samples. If a test here fails, change the code and not the sample.

import { describe, expect, it, vi } from 'vitest';
import { formatBoard } from '../../../../src/games/link/board/notation';
import { dealCharms } from '../../../../src/games/link/charms/dealer';
import { orderOf } from '../../../../src/games/link/charms/state';
import { playedBack } from '../../../../src/games/link/review/recording';
import { readArchive } from '../../../../src/store/formats/archive';
import { readBackups } from '../../../../src/store/formats/backup';
import { madeBoardsOf } from '../../../../src/store/made-boards';
import { mergeRecords } from '../../../../src/store/merge-records';
import { collectPhotos } from '../../../../src/store/photo-files';
import { tapesOf } from '../../../../src/store/tapes';
import { MemoryStorage, awaited, openTab, useFakeTime } from '../../../support/device';
import { MODES, Table, request } from '../../../support/play';
import { exported } from '../../../support/records';
import { modeOf, samplesOf } from '../../../support/samples';

useFakeTime();

const { bytesOf, sample, saveOf, bookmarks, entries } = samplesOf(3);
const openSamples = () => openTab(new MemoryStorage(entries));

describe('version 3', () => {
  it.each(bookmarks)('of a saved $slot game opens where it was left', async (bookmark) => {
    const store = await openSamples();
    const { unfinished } = await awaited(
      store.savedGames.open(modeOf(bookmark.mode), bookmark.variant),
    );
    const { elapsed } = sample('clocks')[bookmark.slot];
    expect(unfinished.position.run).toEqual({ ...saveOf(bookmark).run, elapsed });
  });

  it('of a journal stores its game whole', async () => {
    const storage = new MemoryStorage([], [['page', sample('journal')]]);
    await openTab(storage);
    expect(storage.data.get('game:mahjong')).toEqual(sample('journal').games[0].game);
  });

  it('of a challenge keeps the day that it counts for', async () => {
    const { unfinished } = await awaited(
      (await openSamples()).savedGames.open(modeOf('challenge'), ''),
    );
    expect(unfinished.position).toMatchObject({
      run: { setup: { day: { date: '2027-01-03', onTime: false } } },
      state: { score: 25, tilesLeft: 56 },
    });
  });

  it('of a run of Charms comes to the same board, after all its offers and tools', async () => {
    const { unfinished } = await awaited(
      (await openSamples()).savedGames.open(modeOf('charms'), ''),
    );
    const { number, stock, hand, now } = unfinished.position.state;
    const { board, deal } = now.play;
    expect([number, board.score, deal.target, board.linksLeft]).toEqual([12, 22, 2750, 10]);
    expect([
      stock.undo,
      stock.shuffle,
      hand.length,
      formatBoard(board.tiles).replace(/[A-Z]/g, '#'),
    ]).toEqual([2, 2, 5, '*##*##-#..##*-######-##*###-###**#-######-######-###**#']);
  });

  it('of a link to a run of Charms opens the first board and the guardians that were played', () => {
    const [, variant] = bytesOf('charms-link.txt').toString().trim().split('#/charms/');
    const { state } = new Table(modeOf('charms'), modeOf('charms').create(request({ variant })));
    const { setup, moves } = saveOf({ slot: 'charms' }).run;
    expect(state.setup).toMatchObject({
      guards: setup.guards,
      toBeat: { boardsWon: 1, score: 277 },
    });
    expect(dealCharms(orderOf(state)).board).toBe(moves[0].move.board);
  });

  it('of the photos opens from storage, from a set’s file and from a backup file', async () => {
    const asBytes = (_, value) =>
      value.base64 ? Uint8Array.from(Buffer.from(value.base64, 'base64')) : value;
    const store = await openTab(new MemoryStorage(JSON.parse(bytesOf('photos.json'), asBytes)));
    const { tiles, photos, isWhole } = await awaited(collectPhotos(store));
    expect([isWhole, ...tiles.map(({ name }) => name)]).toEqual([true, '奶奶', '']);
    vi.useRealTimers();
    const [set, backup] = await Promise.all(
      ['photos.lianliankan', 'backup.zip'].map((name) => readArchive(new Blob([bytesOf(name)]))),
    );
    expect([set.photos, backup.photos]).toEqual([photos, photos]);
    expect(tiles).toMatchObject(set.tiles);
    expect(readBackups(backup.backup, MODES)[0].records).toEqual(exported(sample('records')));
  });

  it('of the made boards opens whole, and their link gives the board that was played', async () => {
    const store = await openTab(new MemoryStorage([['made-boards', sample('made-boards')]]));
    expect((await awaited(madeBoardsOf(store))).value).toEqual(sample('made-boards'));
    expect(readBackups(bytesOf('backup.json'), MODES)[0].made.boards).toEqual(
      sample('made-boards').boards,
    );
    const [, variant] = bytesOf('made-link.txt').toString().trim().split('#/made/');
    const setup = modeOf('made').create(request({ variant }));
    expect(setup).toEqual(saveOf({ slot: 'made' }).run.setup);
    expect([setup.title, setup.message]).toEqual(['For Gran', '生日快乐!']);
  });

  it('of the games for review opens whole, from a backup file too, and each plays back', async () => {
    const store = await openTab(new MemoryStorage([['tapes', sample('tapes')]]));
    const { value } = await awaited(tapesOf(store));
    expect(value).toEqual(sample('tapes'));
    const modes = value.tapes.map(({ mode }) => mode);
    expect(modes).toEqual(expect.arrayContaining(['classic', 'mahjong', 'race', 'duel', 'daily']));
    expect(value.tapes.map((tape) => playedBack(tape).at(-1).status === 'won')).toEqual(
      value.tapes.map(({ isCleared }) => isCleared),
    );
    vi.useRealTimers();
    const { backup } = await readArchive(new Blob([bytesOf('backup.zip')]));
    expect(readBackups(backup, MODES)[0].tapes).toEqual(value);
  });

  it('of the records opens whole, and its counts add up to its tallies', async () => {
    const { records } = await openSamples();
    expect(records).toEqual(sample('records'));
    expect(mergeRecords(records, records).tallies).toEqual(records.tallies);
    expect(Object.values(records.tallies).map(({ played }) => played)).toEqual(Array(9).fill(1));
    expect(Object.keys(records.dayClocks)).toEqual(['2027-01-03']);
  });

  it('of a backup opens whole', () => {
    const [{ games, ...rest }] = readBackups(bytesOf('backup.json'), MODES);
    expect(rest).toMatchObject({ settings: sample('settings'), leftOut: [] });
    expect(rest.records).toEqual(exported(sample('records')));
    expect(games.map(({ game }) => game.id)).toEqual(
      bookmarks.toReversed().map((each) => saveOf(each).id),
    );
  });
});

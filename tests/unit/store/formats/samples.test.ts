// If a test here fails, a version or a mode is new: make samples, as docs/saves.md describes.

import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { latestVersion } from '../../../../src/core/format';
import { CHALLENGE_UPGRADES } from '../../../../src/games/link/challenge/upgrades';
import { writeBackup } from '../../../../src/store/formats/backup';
import { NO_MADE_BOARDS } from '../../../../src/store/formats/made-boards';
import { PHOTO_TILE_VERSION } from '../../../../src/store/formats/photo';
import { NO_RECORDS } from '../../../../src/store/formats/records';
import { encodeGame } from '../../../../src/store/formats/saved-game';
import { FIRST_SETTINGS } from '../../../../src/store/formats/settings';
import { NO_TAPES } from '../../../../src/store/formats/tapes';
import { modeOf, samplesOf, savedModeFolders } from '../../../support/samples';

const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const RELEASES = foldersIn('../../../fixtures')
  .filter((name) => /^v\d+$/.test(name))
  .map((name) => samplesOf(Number(name.slice(1))));

const EMPTY_BACKUP = { exportedAt: '', settings: FIRST_SETTINGS, records: NO_RECORDS, games: [] };

const versionsOf = ({ mode, version, gameVersion, modeVersion }) => ({
  mode,
  version,
  gameVersion,
  modeVersion,
});

describe('what this release writes has a sample:', () => {
  it.each([
    ['settings', FIRST_SETTINGS],
    ['records', NO_RECORDS],
    ['backup', JSON.parse(writeBackup(EMPTY_BACKUP).text)],
  ])('the %s', (name, { version }) => {
    expect(RELEASES.map(({ sample }) => sample(name).version)).toContain(version);
  });

  it('the made boards, the photos and the games for review', () => {
    const { sample } = RELEASES.at(-1);
    expect(sample('made-boards').version).toBe(NO_MADE_BOARDS.version);
    expect(sample('tapes').version).toBe(NO_TAPES.version);
    expect(Object.fromEntries(sample('photos'))['photo-tile:0'].version).toBe(PHOTO_TILE_VERSION);
  });

  it('a challenge link', () => {
    const versions = RELEASES.map(({ bytesOf }) =>
      Number(/#\/challenge\/(\d+)-/.exec(bytesOf('challenge.txt').toString())[1]),
    );
    expect(versions).toContain(latestVersion(CHALLENGE_UPGRADES));
  });

  it.each(savedModeFolders())('a saved game of %s', (id) => {
    const mode = modeOf(id);
    const written = encodeGame(mode, { position: {} });
    const saves = RELEASES.flatMap(({ bookmarks, saveOf }) => bookmarks.map(saveOf));
    expect(saves.map(versionsOf)).toContainEqual(versionsOf(written));
  });
});

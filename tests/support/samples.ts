import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { formatBoard } from '../../src/games/link/board/notation';
import { MODES } from './play';

export const modeOf = (id) => MODES.find((mode) => mode.id === id);

/** What a release stored and exported, from `tests/fixtures/v<version>`. */
export function samplesOf(version) {
  const fileOf = (name) => new URL(`../fixtures/v${version}/${name}`, import.meta.url);
  const bytesOf = (name) => readFileSync(fileOf(name));
  const sample = (name) => JSON.parse(bytesOf(`${name}.json`).toString());
  // Version 1 has one Journey level, which goes by the mode's name, and no clocks.
  const saveOf = ({ slot, mode }) =>
    sample(`saves/${version === 1 ? mode : slot.replace('/', '-')}`);
  const clocks = existsSync(fileOf('clocks.json')) ? sample('clocks') : {};
  const bookmarks = sample('bookmarks');
  /** The database's keys and values. */
  const entries = [
    ['settings', sample('settings')],
    ['records', sample('records')],
    ...bookmarks.map((bookmark) => [`bookmark:${bookmark.slot}`, bookmark]),
    ...bookmarks.map((bookmark) => [`game:${bookmark.slot}`, saveOf(bookmark)]),
    ...Object.entries(clocks).map(([slot, clock]) => [`clock:${slot}`, clock]),
  ];
  const challengeLink = bytesOf('challenge.txt').toString().trim();
  return { bytesOf, sample, saveOf, bookmarks, entries, challengeLink };
}

/** A run without its terms, or the edition that older saves have in their place. */
export const withoutTerms = (run) => ({ ...run, edition: undefined, terms: undefined });

/** A game's state, with its boards in the notation. */
export function readable(state) {
  if (Array.isArray(state)) return state.map(readable);
  return state.board ? { ...state, board: formatBoard(state.board) } : state;
}

/** The modes whose entry has a `presentation`, and so a save slot. A room's rounds are in its log. */
export const savedModeFolders = () =>
  readdirSync('src/modes', { withFileTypes: true })
    .filter((folder) => folder.isDirectory())
    .map(({ name }) => name)
    .filter((name) =>
      /^ {2}presentation:/m.test(readFileSync(`src/modes/${name}/entry.ts`, 'utf8')),
    );

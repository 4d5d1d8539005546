import type { Rolldown } from 'vite';

/** The play screen, and the modes that the menu's Start can lead to. */
const FIRST_BOARDS = /\/(play-screen|(journey|classic)\/presentation)\.ts$/;

/** The modes that a shortcut or a friend's link may open before all else. */
const LINKED_BOARDS = /\/(daily|challenge)\/presentation\.ts$/;
/** Only Settings and the photos need the ZIP library. */
const ARCHIVES = /\/(fflate\/|archive\.ts|photo-files\.ts)/;

const isShared = (id: string): boolean => !id.includes('/src/modes/');

function isNeededBy(screens: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const users = new Set([id]);
  for (const user of users) {
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return [...users].some((user) => screens.test(user));
}

/** The app's scripts. Each takes what its modules import, unless one above it has that already. */
export const SCRIPTS: Rolldown.CodeSplittingGroup[] = [
  // Downloads share the line evenly, so in three parts the shell is running before `play` arrives.
  { name: 'libraries', tags: ['$initial'], test: /node_modules/ },
  { name: 'store', tags: ['$initial'], test: /\/src\/(store|platform)\// },
  { name: 'shell', tags: ['$initial'] },
  { name: (id, graph) => (isNeededBy(FIRST_BOARDS, id, graph) ? 'play' : null), test: isShared },
  { name: (id, graph) => (isNeededBy(LINKED_BOARDS, id, graph) ? 'parts' : null), test: isShared },
  { name: 'extras', test: (id) => isShared(id) && !ARCHIVES.test(id), minShareCount: 2 },
  { name: 'archives', test: ARCHIVES },
  { name: (id) => /\/modes\/(\w+)\/presentation\.ts$/.exec(id)?.[1] },
];

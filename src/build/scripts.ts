import type { Rolldown } from 'vite';

/** The play screen, and the modes that the menu's Start can lead to. */
const FIRST_BOARDS = /\/(play-screen|(journey|classic)\/presentation)\.ts$/;

const isShared = (id: string): boolean => !id.includes('/src/modes/');

function isNeededByFirstBoard(id: string, graph: Rolldown.ChunkingContext): boolean {
  const users = new Set([id]);
  for (const user of users) {
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return [...users].some((user) => FIRST_BOARDS.test(user));
}

/** The app's scripts. Each takes what its modules import, unless one above it has that already. */
export const SCRIPTS: Rolldown.CodeSplittingGroup[] = [
  // Downloads share the line evenly, so in three parts the shell is running before `play` arrives.
  { name: 'libraries', tags: ['$initial'], test: /node_modules/ },
  { name: 'store', tags: ['$initial'], test: /\/src\/(store|platform)\// },
  { name: 'shell', tags: ['$initial'] },
  { name: (id, graph) => (isNeededByFirstBoard(id, graph) ? 'play' : null), test: isShared },
  { name: 'parts', test: isShared, minShareCount: 2 },
  { name: (id) => /\/modes\/(\w+)\/presentation\.ts$/.exec(id)?.[1] },
];

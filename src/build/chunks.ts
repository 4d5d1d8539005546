import type { Rolldown } from 'vite';

/** The parts of Lit that look up translations. Its index imports them, but English needs none. */
export const TRANSLATING = /@lit\/localize\/\w+\/(runtime|id-generation|fnv1a64|deferred)/;

/**
 * The file that a module goes into. What is needed together is one file, which packs better and
 * costs one request. The menu and a game each need only their own and `app`, which is built as `index`.
 */
export function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  if (TRANSLATING.test(id)) return undefined;
  const users = new Set([id]);
  for (const user of users) {
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  const isUsedBy = (pattern: RegExp): boolean => [...users].some((user) => pattern.test(user));
  const [inPlay, inMenu] = [
    isUsedBy(/classic\/presentation|play-screen\.ts/),
    isUsedBy(/(game-menu|listings)\.ts/),
  ];
  if (isUsedBy(/index\.html$/) || (inPlay && inMenu)) return 'app';
  if (inPlay) return 'play';
  if (inMenu) return 'menu';
  if (isUsedBy(/\/sounds?\.ts/)) return 'sound';
  return isUsedBy(/((game-|link-|classic\/)sheets|\/badges)\.ts/) ? 'sheets' : undefined;
}

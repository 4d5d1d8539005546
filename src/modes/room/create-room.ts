import { isFinal } from '../../core/room/connection';
import type { GameStore } from '../../store/game-store';
import { SavedSeats, newToken } from '../../store/saved-seats';
import { RULES_VERSION } from './rules';
import type { Trouble } from './trouble-words';

/** Makes a room, and keeps its first seat for the page that opens it. */
export async function createRoom(store: GameStore): Promise<{ code: string } | Trouble> {
  const { roomServer, logError } = store.platform;
  const line = await roomServer.connect().catch(logError);
  if (!line) return 'no-code';
  const token = newToken();
  const reply = await new Promise<Awaited<ReturnType<typeof line.create>>>((resolve) => {
    line.opened.listen(() => resolve(line.create({ token, rules: RULES_VERSION })));
    line.lost.listen(() => resolve(undefined));
  });
  line.close();
  if (!reply) return (await roomServer.isAbsent()) ? 'no-server' : 'unreachable';
  if ('refused' in reply) return isFinal(reply.refused) ? reply.refused : 'unreachable';
  await new SavedSeats(store).keep(reply.code, token);
  return reply;
}

import { HEALTH_PATH, SERVICE_NAME, SOCKET_PATH } from '../core/room/protocol';
import type { RoomServer } from '../store/platform';

const base = new URL(ROOM_SERVER || '.', location.href);

export const roomServer: RoomServer = {
  async connect() {
    const { SocketLine } = await import('./socket-line');
    return new SocketLine(new URL(SOCKET_PATH, base));
  },

  async isAbsent() {
    // Only the socket may go to another origin.
    if (ROOM_SERVER) return false;
    // Without an answer, or with a proxy's error, it may only be out of reach.
    const response = await fetch(new URL(HEALTH_PATH, base)).catch(() => undefined);
    if (!response || response.status >= 500) return false;
    return !(await response.text().catch(() => SERVICE_NAME)).includes(SERVICE_NAME);
  },
};
